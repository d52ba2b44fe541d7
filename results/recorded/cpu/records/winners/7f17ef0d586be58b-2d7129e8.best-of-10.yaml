
# valid MRR 0.4548, from 10 trials in 1626 s
# * 0.4548         reg_weight=0.0 offset=7.0 sum_weight=1000.0 lr=0.005
#   0.3947 pruned  reg_weight=0.0 offset=9.0 sum_weight=1000.0 lr=0.005
#   0.4507         reg_weight=0.0 offset=5.0 sum_weight=1000.0 lr=0.005
#   0.4275 pruned  reg_weight=0.0 offset=7.0 sum_weight=4000.0 lr=0.005
#   0.4505         reg_weight=0.0 offset=7.0 sum_weight=250.0 lr=0.005
#   0.4557         reg_weight=0.0 offset=7.0 sum_weight=1000.0 lr=0.01
#   0.4415         reg_weight=0.0 offset=7.0 sum_weight=1000.0 lr=0.0025
#   0.4497         reg_weight=0.0 offset=8.0 sum_weight=1000.0 lr=0.005
#   0.4541         reg_weight=0.0 offset=6.0 sum_weight=1000.0 lr=0.005
#   0.4539         reg_weight=0.0 offset=7.0 sum_weight=2000.0 lr=0.005
- datasets: [wn18rr]
  models: [compounde]
  losses: [ll]
  settings: {reg_weight: 0.0, offset: 7.0, sum_weight: 1000.0, lr: 0.005}
