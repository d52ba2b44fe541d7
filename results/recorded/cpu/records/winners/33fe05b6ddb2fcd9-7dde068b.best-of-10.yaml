
# valid MRR 0.4681, from 10 trials in 169 s
# * 0.4681         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4363 pruned  reg_weight=0.14 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4630         reg_weight=0.035 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4672         reg_weight=0.07 offset=-5.0 sum_weight=1000.0 lr=0.5
#   0.4271 pruned  reg_weight=0.07 offset=-9.0 sum_weight=1000.0 lr=0.5
#   0.4670         reg_weight=0.07 offset=-7.0 sum_weight=4000.0 lr=0.5
#   0.4287 pruned  reg_weight=0.07 offset=-7.0 sum_weight=250.0 lr=0.5
#   0.4652         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=1.0
#   0.4602         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=0.25
#   0.4657         reg_weight=0.099 offset=-7.0 sum_weight=1000.0 lr=0.5
- datasets: [wn18rr]
  models: [analogy]
  losses: [ll]
  settings: {reg_weight: 0.07, offset: -7.0, sum_weight: 1000.0, lr: 0.5}
