
# valid MRR 0.2444, from 10 trials in 647 s
# * 0.2444         reg_weight=0.00125 rho=0.0 tau=1.5 lr=0.0015
#   0.2424         reg_weight=0.0025 rho=0.0 tau=1.5 lr=0.0015
#   0.2446         reg_weight=0.000625 rho=0.0 tau=1.5 lr=0.0015
#   0.2429         reg_weight=0.00125 rho=1.5 tau=1.5 lr=0.0015
#   0.2395         reg_weight=0.00125 rho=-1.5 tau=1.5 lr=0.0015
#   0.2406         reg_weight=0.00125 rho=0.0 tau=2.25 lr=0.0015
#   0.2358         reg_weight=0.00125 rho=0.0 tau=1.0 lr=0.0015
#   0.2442         reg_weight=0.00125 rho=0.0 tau=1.5 lr=0.003
#   0.2360         reg_weight=0.00125 rho=0.0 tau=1.5 lr=0.00075
#   0.2440         reg_weight=0.00177 rho=0.0 tau=1.5 lr=0.0015
- datasets: [fb15k-237]
  models: [compounde]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.00125, rho: 0.0, tau: 1.5, lr: 0.0015}
