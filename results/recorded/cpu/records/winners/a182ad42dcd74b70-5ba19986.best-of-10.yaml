
# valid MRR 0.2377, from 10 trials in 358 s
# * 0.2377         reg_weight=0.02 gamma=5.0 lr=0.0015
#   0.2381         reg_weight=0.04 gamma=5.0 lr=0.0015
#   0.2377         reg_weight=0.01 gamma=5.0 lr=0.0015
#   0.2320         reg_weight=0.02 gamma=7.5 lr=0.0015
#   0.2053 pruned  reg_weight=0.02 gamma=3.33 lr=0.0015
#   0.2386         reg_weight=0.02 gamma=5.0 lr=0.003
#   0.2144 pruned  reg_weight=0.02 gamma=5.0 lr=0.00075
#   0.2378         reg_weight=0.0283 gamma=5.0 lr=0.0015
#   0.2384         reg_weight=0.0141 gamma=5.0 lr=0.0015
#   0.2377         reg_weight=0.02 gamma=6.12 lr=0.0015
- datasets: [fb15k-237]
  models: [transe]
  losses: [margin]
  settings: {reg_weight: 0.02, gamma: 5.0, lr: 0.0015}
