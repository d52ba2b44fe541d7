
# valid MRR 0.2621, from 10 trials in 425 s
# * 0.2621         reg_weight=0.005 gamma=0.6 lr=0.012
#   0.2574         reg_weight=0.01 gamma=0.6 lr=0.012
#   0.2605         reg_weight=0.0025 gamma=0.6 lr=0.012
#   0.2593         reg_weight=0.005 gamma=0.9 lr=0.012
#   0.2557         reg_weight=0.005 gamma=0.4 lr=0.012
#   0.2216 pruned  reg_weight=0.005 gamma=0.6 lr=0.024
#   0.2549         reg_weight=0.005 gamma=0.6 lr=0.006
#   0.2610         reg_weight=0.00707 gamma=0.6 lr=0.012
#   0.2601         reg_weight=0.00354 gamma=0.6 lr=0.012
#   0.2601         reg_weight=0.005 gamma=0.735 lr=0.012
- datasets: [fb15k-237]
  models: [pairre]
  losses: [margin]
  settings: {reg_weight: 0.005, gamma: 0.6, lr: 0.012}
