
# valid MRR 0.4488, from 10 trials in 1310 s
# * 0.4488         reg_weight=0.0 rho=0.0 tau=3.32 lr=0.005
#   0.4484         reg_weight=0.0 rho=1.5 tau=3.32 lr=0.005
#   0.4470         reg_weight=0.0 rho=-1.5 tau=3.32 lr=0.005
#   0.4391         reg_weight=0.0 rho=0.0 tau=4.98 lr=0.005
#   0.4404         reg_weight=0.0 rho=0.0 tau=2.21 lr=0.005
#   0.4327         reg_weight=0.0 rho=0.0 tau=3.32 lr=0.01
#   0.4458         reg_weight=0.0 rho=0.0 tau=3.32 lr=0.0025
#   0.4484         reg_weight=0.0 rho=0.75 tau=3.32 lr=0.005
#   0.4480         reg_weight=0.0 rho=-0.75 tau=3.32 lr=0.005
#   0.4452         reg_weight=0.0 rho=0.0 tau=4.07 lr=0.005
- datasets: [wn18rr]
  models: [compounde]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.0, rho: 0.0, tau: 3.32, lr: 0.005}
