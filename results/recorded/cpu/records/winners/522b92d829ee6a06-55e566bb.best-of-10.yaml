
# valid MRR 0.2864, from 10 trials in 405 s
# * 0.2864         reg_weight=0.0005 tau=0.5 sum_weight=120.0 lr=0.008
#   0.2811         reg_weight=0.001 tau=0.5 sum_weight=120.0 lr=0.008
#   0.2859         reg_weight=0.00025 tau=0.5 sum_weight=120.0 lr=0.008
#   0.2774         reg_weight=0.0005 tau=0.75 sum_weight=120.0 lr=0.008
#   0.2830         reg_weight=0.0005 tau=0.333 sum_weight=120.0 lr=0.008
#   0.2415 pruned  reg_weight=0.0005 tau=0.5 sum_weight=480.0 lr=0.008
#   0.2815         reg_weight=0.0005 tau=0.5 sum_weight=30.0 lr=0.008
#   0.2864         reg_weight=0.0005 tau=0.5 sum_weight=120.0 lr=0.016
#   0.2759         reg_weight=0.0005 tau=0.5 sum_weight=120.0 lr=0.004
#   0.2838         reg_weight=0.000707 tau=0.5 sum_weight=120.0 lr=0.008
- datasets: [fb15k-237]
  models: [pairre]
  losses: [rr]
  settings: {reg_weight: 0.0005, tau: 0.5, sum_weight: 120.0, lr: 0.008}
