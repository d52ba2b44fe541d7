
# valid MRR 0.4706, from 10 trials in 288 s
# * 0.4706         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4585         reg_weight=0.14 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4646         reg_weight=0.035 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4694         reg_weight=0.07 offset=-5.0 sum_weight=1000.0 lr=0.5
#   0.4319 pruned  reg_weight=0.07 offset=-9.0 sum_weight=1000.0 lr=0.5
#   0.4676         reg_weight=0.07 offset=-7.0 sum_weight=4000.0 lr=0.5
#   0.4312 pruned  reg_weight=0.07 offset=-7.0 sum_weight=250.0 lr=0.5
#   0.4595         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=1.0
#   0.4670         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=0.25
#   0.4680         reg_weight=0.099 offset=-7.0 sum_weight=1000.0 lr=0.5
- datasets: [wn18rr]
  models: [complex]
  losses: [ll]
  settings: {reg_weight: 0.07, offset: -7.0, sum_weight: 1000.0, lr: 0.5}
