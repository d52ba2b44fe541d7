
# valid MRR 0.4504, from 10 trials in 1737 s
# * 0.4504         reg_weight=0.0 tau=1.5 sum_weight=10.0 lr=0.005
#   0.4479         reg_weight=0.0 tau=2.25 sum_weight=10.0 lr=0.005
#   0.4271         reg_weight=0.0 tau=1.0 sum_weight=10.0 lr=0.005
#   0.4428         reg_weight=0.0 tau=1.5 sum_weight=40.0 lr=0.005
#   0.4384         reg_weight=0.0 tau=1.5 sum_weight=2.5 lr=0.005
#   0.4405         reg_weight=0.0 tau=1.5 sum_weight=10.0 lr=0.01
#   0.4457         reg_weight=0.0 tau=1.5 sum_weight=10.0 lr=0.0025
#   0.4512         reg_weight=0.0 tau=1.84 sum_weight=10.0 lr=0.005
#   0.4381         reg_weight=0.0 tau=1.22 sum_weight=10.0 lr=0.005
#   0.4492         reg_weight=0.0 tau=1.5 sum_weight=20.0 lr=0.005
- datasets: [wn18rr]
  models: [compounde]
  losses: [rr]
  settings: {reg_weight: 0.0, tau: 1.5, sum_weight: 10.0, lr: 0.005}
