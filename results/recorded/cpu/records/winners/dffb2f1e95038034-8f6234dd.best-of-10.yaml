
# valid MRR 0.2662, from 10 trials in 479 s
# * 0.2662         reg_weight=0.0025 tau=0.22 lr=0.016
#   0.2615         reg_weight=0.005 tau=0.22 lr=0.016
#   0.2633         reg_weight=0.00125 tau=0.22 lr=0.016
#   0.2621         reg_weight=0.0025 tau=0.33 lr=0.016
#   0.2636         reg_weight=0.0025 tau=0.147 lr=0.016
#   0.2607         reg_weight=0.0025 tau=0.22 lr=0.032
#   0.2644         reg_weight=0.0025 tau=0.22 lr=0.008
#   0.2642         reg_weight=0.00354 tau=0.22 lr=0.016
#   0.2628         reg_weight=0.00177 tau=0.22 lr=0.016
#   0.2620         reg_weight=0.0025 tau=0.269 lr=0.016
- datasets: [fb15k-237]
  models: [pairre]
  losses: [rank]
  settings: {reg_weight: 0.0025, tau: 0.22, lr: 0.016}
