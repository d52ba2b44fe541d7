
# valid MRR 0.3069, from 10 trials in 188 s
# * 0.3069         reg_weight=0.04 lr=0.2
#   0.2759 pruned  reg_weight=0.08 lr=0.2
#   0.2974         reg_weight=0.02 lr=0.2
#   0.3054         reg_weight=0.04 lr=0.4
#   0.3019         reg_weight=0.04 lr=0.1
#   0.3038         reg_weight=0.0566 lr=0.2
#   0.3024         reg_weight=0.0283 lr=0.2
#   0.3063         reg_weight=0.04 lr=0.283
#   0.3039         reg_weight=0.04 lr=0.141
#   0.3044         reg_weight=0.0476 lr=0.2
- datasets: [fb15k-237]
  models: [analogy]
  losses: [ce]
  settings: {reg_weight: 0.04, lr: 0.2}
