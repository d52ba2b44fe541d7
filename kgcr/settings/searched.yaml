# Each cell's winner, under the trials that chose it: validation MRR, then the settings tried.
# Written by `snakemake --cores all tune --config study=cpu`; see docs/protocol.md.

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

# valid MRR 0.2935, from 10 trials in 365 s
#   0.2895         reg_weight=0.01 offset=9.0 sum_weight=1000.0 lr=0.004
#   0.2899         reg_weight=0.02 offset=9.0 sum_weight=1000.0 lr=0.004
#   0.2883         reg_weight=0.005 offset=9.0 sum_weight=1000.0 lr=0.004
# * 0.2935         reg_weight=0.01 offset=11.0 sum_weight=1000.0 lr=0.004
#   0.2640 pruned  reg_weight=0.01 offset=13.0 sum_weight=1000.0 lr=0.004
#   0.2897         reg_weight=0.01 offset=11.0 sum_weight=4000.0 lr=0.004
#   0.2880         reg_weight=0.01 offset=11.0 sum_weight=250.0 lr=0.004
#   0.2918         reg_weight=0.01 offset=11.0 sum_weight=1000.0 lr=0.008
#   0.2920         reg_weight=0.01 offset=11.0 sum_weight=1000.0 lr=0.002
#   0.2919         reg_weight=0.0141 offset=11.0 sum_weight=1000.0 lr=0.004
- datasets: [fb15k-237]
  models: [transe]
  losses: [ll]
  settings: {reg_weight: 0.01, offset: 11.0, sum_weight: 1000.0, lr: 0.004}

# valid MRR 0.2454, from 10 trials in 383 s
#   0.2420         reg_weight=0.02 tau=1.5 lr=0.0015
#   0.2393         reg_weight=0.04 tau=1.5 lr=0.0015
#   0.2421         reg_weight=0.01 tau=1.5 lr=0.0015
#   0.2377         reg_weight=0.02 tau=2.25 lr=0.0015
#   0.1962 pruned  reg_weight=0.02 tau=1.0 lr=0.0015
# * 0.2454         reg_weight=0.02 tau=1.5 lr=0.003
#   0.2404         reg_weight=0.02 tau=1.5 lr=0.006
#   0.2435         reg_weight=0.0283 tau=1.5 lr=0.003
#   0.2460         reg_weight=0.0141 tau=1.5 lr=0.003
#   0.2430         reg_weight=0.02 tau=1.84 lr=0.003
- datasets: [fb15k-237]
  models: [transe]
  losses: [rank]
  settings: {reg_weight: 0.02, tau: 1.5, lr: 0.003}

# valid MRR 0.2893, from 10 trials in 398 s
#   0.2823         reg_weight=0.01 tau=1.0 sum_weight=30.0 lr=0.004
#   0.2769         reg_weight=0.02 tau=1.0 sum_weight=30.0 lr=0.004
#   0.2839         reg_weight=0.005 tau=1.0 sum_weight=30.0 lr=0.004
#   0.2814         reg_weight=0.0025 tau=1.0 sum_weight=30.0 lr=0.004
#   0.2491 pruned  reg_weight=0.005 tau=1.5 sum_weight=30.0 lr=0.004
#   0.2662         reg_weight=0.005 tau=0.667 sum_weight=30.0 lr=0.004
# * 0.2893         reg_weight=0.005 tau=1.0 sum_weight=120.0 lr=0.004
#   0.2796         reg_weight=0.005 tau=1.0 sum_weight=480.0 lr=0.004
#   0.2871         reg_weight=0.005 tau=1.0 sum_weight=120.0 lr=0.008
#   0.2886         reg_weight=0.005 tau=1.0 sum_weight=120.0 lr=0.002
- datasets: [fb15k-237]
  models: [transe]
  losses: [rr]
  settings: {reg_weight: 0.005, tau: 1.0, sum_weight: 120.0, lr: 0.004}

# valid MRR 0.2952, from 10 trials in 320 s
#   0.2907         reg_weight=0.01 rho=3.0 tau=1.0 lr=0.004
#   0.2919         reg_weight=0.02 rho=3.0 tau=1.0 lr=0.004
#   0.2920         reg_weight=0.04 rho=3.0 tau=1.0 lr=0.004
#   0.2850         reg_weight=0.02 rho=4.5 tau=1.0 lr=0.004
# * 0.2952         reg_weight=0.02 rho=1.5 tau=1.0 lr=0.004
#   0.2836         reg_weight=0.02 rho=0.0 tau=1.0 lr=0.004
#   0.2578 pruned  reg_weight=0.02 rho=1.5 tau=1.5 lr=0.004
#   0.2821         reg_weight=0.02 rho=1.5 tau=0.667 lr=0.004
#   0.2920         reg_weight=0.02 rho=1.5 tau=1.0 lr=0.008
#   0.2958         reg_weight=0.02 rho=1.5 tau=1.0 lr=0.002
- datasets: [fb15k-237]
  models: [transe]
  losses: [crr]
  settings: {reg_weight: 0.02, rho: 1.5, tau: 1.0, lr: 0.004}

# valid MRR 0.2944, from 10 trials in 364 s
#   0.2927         reg_weight=0.01 lr=0.004
# * 0.2944         reg_weight=0.02 lr=0.004
#   0.2944         reg_weight=0.04 lr=0.004
#   0.2901         reg_weight=0.02 lr=0.008
#   0.2949         reg_weight=0.02 lr=0.002
#   0.2926         reg_weight=0.0283 lr=0.004
#   0.2941         reg_weight=0.0141 lr=0.004
#   0.2908         reg_weight=0.02 lr=0.00566
#   0.2940         reg_weight=0.02 lr=0.00283
#   0.2937         reg_weight=0.0238 lr=0.004
- datasets: [fb15k-237]
  models: [transe]
  losses: [ce]
  settings: {reg_weight: 0.02, lr: 0.004}

# valid MRR 0.2666, from 10 trials in 196 s
#   0.2588         reg_weight=0.01 lr=0.007
#   0.2510         reg_weight=0.02 lr=0.007
#   0.2654         reg_weight=0.005 lr=0.007
# * 0.2666         reg_weight=0.0025 lr=0.007
#   0.2675         reg_weight=0.00125 lr=0.007
#   0.2535         reg_weight=0.0025 lr=0.014
#   0.2419 pruned  reg_weight=0.0025 lr=0.0035
#   0.2661         reg_weight=0.00354 lr=0.007
#   0.2668         reg_weight=0.00177 lr=0.007
#   0.2666         reg_weight=0.0025 lr=0.0099
- datasets: [fb15k-237]
  models: [distmult]
  losses: [margin]
  settings: {reg_weight: 0.0025, lr: 0.007}

# valid MRR 0.3024, from 10 trials in 206 s
#   0.2994         reg_weight=0.03 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2917         reg_weight=0.06 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2944         reg_weight=0.015 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2952         reg_weight=0.03 offset=-5.0 sum_weight=1000.0 lr=0.2
#   0.3014         reg_weight=0.03 offset=-9.0 sum_weight=1000.0 lr=0.2
#   0.2966         reg_weight=0.03 offset=-11.0 sum_weight=1000.0 lr=0.2
# * 0.3024         reg_weight=0.03 offset=-9.0 sum_weight=4000.0 lr=0.2
#   0.2996         reg_weight=0.03 offset=-9.0 sum_weight=16000.0 lr=0.2
#   0.2995         reg_weight=0.03 offset=-9.0 sum_weight=4000.0 lr=0.4
#   0.2955         reg_weight=0.03 offset=-9.0 sum_weight=4000.0 lr=0.1
- datasets: [fb15k-237]
  models: [distmult]
  losses: [ll]
  settings: {reg_weight: 0.03, offset: -9.0, sum_weight: 4000.0, lr: 0.2}

# valid MRR 0.2681, from 10 trials in 194 s
#   0.2609         reg_weight=0.01 lr=0.007
#   0.2553         reg_weight=0.02 lr=0.007
#   0.2635         reg_weight=0.005 lr=0.007
#   0.2655         reg_weight=0.0025 lr=0.007
#   0.2670         reg_weight=0.00125 lr=0.007
# * 0.2681         reg_weight=0.000625 lr=0.007
#   0.2683         reg_weight=0.000313 lr=0.007
#   0.2644         reg_weight=0.000625 lr=0.014
#   0.2437 pruned  reg_weight=0.000625 lr=0.0035
#   0.2677         reg_weight=0.000884 lr=0.007
- datasets: [fb15k-237]
  models: [distmult]
  losses: [rank]
  settings: {reg_weight: 0.000625, lr: 0.007}

# valid MRR 0.3028, from 10 trials in 169 s
#   0.2906         reg_weight=0.005 sum_weight=30.0 lr=0.2
#   0.2547 pruned  reg_weight=0.01 sum_weight=30.0 lr=0.2
#   0.2978         reg_weight=0.0025 sum_weight=30.0 lr=0.2
#   0.2917         reg_weight=0.00125 sum_weight=30.0 lr=0.2
# * 0.3028         reg_weight=0.0025 sum_weight=120.0 lr=0.2
#   0.0073 pruned  reg_weight=0.0025 sum_weight=480.0 lr=0.2
#   0.3010         reg_weight=0.0025 sum_weight=120.0 lr=0.4
#   0.2904         reg_weight=0.0025 sum_weight=120.0 lr=0.1
#   0.2993         reg_weight=0.00354 sum_weight=120.0 lr=0.2
#   0.3024         reg_weight=0.00177 sum_weight=120.0 lr=0.2
- datasets: [fb15k-237]
  models: [distmult]
  losses: [rr]
  settings: {reg_weight: 0.0025, sum_weight: 120.0, lr: 0.2}

# valid MRR 0.3040, from 10 trials in 188 s
#   0.3023         reg_weight=0.04 rho=2.0 lr=0.2
#   0.2647 pruned  reg_weight=0.08 rho=2.0 lr=0.2
#   0.3013         reg_weight=0.02 rho=2.0 lr=0.2
#   0.2979         reg_weight=0.04 rho=3.5 lr=0.2
#   0.2955         reg_weight=0.04 rho=0.5 lr=0.2
#   0.3023         reg_weight=0.04 rho=2.0 lr=0.4
#   0.2900         reg_weight=0.04 rho=2.0 lr=0.1
#   0.2921         reg_weight=0.0566 rho=2.0 lr=0.2
# * 0.3040         reg_weight=0.0283 rho=2.0 lr=0.2
#   0.3027         reg_weight=0.0283 rho=2.75 lr=0.2
- datasets: [fb15k-237]
  models: [distmult]
  losses: [crr]
  settings: {reg_weight: 0.0283, rho: 2.0, lr: 0.2}

# valid MRR 0.3037, from 10 trials in 167 s
#   0.3020         reg_weight=0.04 lr=0.2
#   0.2708 pruned  reg_weight=0.08 lr=0.2
#   0.2958         reg_weight=0.02 lr=0.2
# * 0.3037         reg_weight=0.04 lr=0.4
#   0.2974         reg_weight=0.04 lr=0.8
#   0.2994         reg_weight=0.0566 lr=0.4
#   0.3009         reg_weight=0.0283 lr=0.4
#   0.3010         reg_weight=0.04 lr=0.566
#   0.3026         reg_weight=0.04 lr=0.283
#   0.3022         reg_weight=0.0476 lr=0.4
- datasets: [fb15k-237]
  models: [distmult]
  losses: [ce]
  settings: {reg_weight: 0.04, lr: 0.4}

# valid MRR 0.2621, from 10 trials in 201 s
#   0.2558         reg_weight=0.01 lr=0.007
#   0.2492         reg_weight=0.02 lr=0.007
#   0.2590         reg_weight=0.005 lr=0.007
#   0.2603         reg_weight=0.0025 lr=0.007
# * 0.2621         reg_weight=0.00125 lr=0.007
#   0.2614         reg_weight=0.000625 lr=0.007
#   0.2331 pruned  reg_weight=0.00125 lr=0.014
#   0.2535         reg_weight=0.00125 lr=0.0035
#   0.2614         reg_weight=0.00177 lr=0.007
#   0.2615         reg_weight=0.000884 lr=0.007
- datasets: [fb15k-237]
  models: [complex]
  losses: [margin]
  settings: {reg_weight: 0.00125, lr: 0.007}

# valid MRR 0.3067, from 10 trials in 179 s
#   0.3046         reg_weight=0.03 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2997         reg_weight=0.06 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2919         reg_weight=0.015 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2979         reg_weight=0.03 offset=-5.0 sum_weight=1000.0 lr=0.2
#   0.3014         reg_weight=0.03 offset=-9.0 sum_weight=1000.0 lr=0.2
#   0.3004         reg_weight=0.03 offset=-7.0 sum_weight=4000.0 lr=0.2
#   0.3043         reg_weight=0.03 offset=-7.0 sum_weight=250.0 lr=0.2
# * 0.3067         reg_weight=0.03 offset=-7.0 sum_weight=1000.0 lr=0.4
#   0.1770 pruned  reg_weight=0.03 offset=-7.0 sum_weight=1000.0 lr=0.8
#   0.3032         reg_weight=0.0424 offset=-7.0 sum_weight=1000.0 lr=0.4
- datasets: [fb15k-237]
  models: [complex]
  losses: [ll]
  settings: {reg_weight: 0.03, offset: -7.0, sum_weight: 1000.0, lr: 0.4}

# valid MRR 0.2639, from 10 trials in 208 s
#   0.2598         reg_weight=0.01 lr=0.007
#   0.2543         reg_weight=0.02 lr=0.007
#   0.2611         reg_weight=0.005 lr=0.007
# * 0.2639         reg_weight=0.0025 lr=0.007
#   0.2616         reg_weight=0.00125 lr=0.007
#   0.2591         reg_weight=0.0025 lr=0.014
#   0.2279 pruned  reg_weight=0.0025 lr=0.0035
#   0.2625         reg_weight=0.00354 lr=0.007
#   0.2622         reg_weight=0.00177 lr=0.007
#   0.2622         reg_weight=0.0025 lr=0.0099
- datasets: [fb15k-237]
  models: [complex]
  losses: [rank]
  settings: {reg_weight: 0.0025, lr: 0.007}

# valid MRR 0.2999, from 10 trials in 176 s
#   0.2868         reg_weight=0.005 sum_weight=30.0 lr=0.2
#   0.2076 pruned  reg_weight=0.01 sum_weight=30.0 lr=0.2
# * 0.2999         reg_weight=0.0025 sum_weight=30.0 lr=0.2
#   0.2915         reg_weight=0.00125 sum_weight=30.0 lr=0.2
#   0.0005 pruned  reg_weight=0.0025 sum_weight=120.0 lr=0.2
#   0.2754 pruned  reg_weight=0.0025 sum_weight=7.5 lr=0.2
#   0.2989         reg_weight=0.0025 sum_weight=30.0 lr=0.4
#   0.2921         reg_weight=0.0025 sum_weight=30.0 lr=0.1
#   0.2944         reg_weight=0.00354 sum_weight=30.0 lr=0.2
#   0.2969         reg_weight=0.00177 sum_weight=30.0 lr=0.2
- datasets: [fb15k-237]
  models: [complex]
  losses: [rr]
  settings: {reg_weight: 0.0025, sum_weight: 30.0, lr: 0.2}

# valid MRR 0.3068, from 10 trials in 175 s
#   0.3057         reg_weight=0.04 rho=2.0 lr=0.2
#   0.2676 pruned  reg_weight=0.08 rho=2.0 lr=0.2
#   0.3017         reg_weight=0.02 rho=2.0 lr=0.2
#   0.3028         reg_weight=0.04 rho=3.5 lr=0.2
#   0.3045         reg_weight=0.04 rho=0.5 lr=0.2
# * 0.3068         reg_weight=0.04 rho=2.0 lr=0.4
#   0.2723 pruned  reg_weight=0.04 rho=2.0 lr=0.8
#   0.2977         reg_weight=0.0566 rho=2.0 lr=0.4
#   0.3068         reg_weight=0.0283 rho=2.0 lr=0.4
#   0.3058         reg_weight=0.04 rho=2.75 lr=0.4
- datasets: [fb15k-237]
  models: [complex]
  losses: [crr]
  settings: {reg_weight: 0.04, rho: 2.0, lr: 0.4}

# valid MRR 0.3059, from 10 trials in 205 s
#   0.3048         reg_weight=0.04 lr=0.2
#   0.2941         reg_weight=0.08 lr=0.2
#   0.2985         reg_weight=0.02 lr=0.2
#   0.3040         reg_weight=0.04 lr=0.4
#   0.3027         reg_weight=0.04 lr=0.1
#   0.3048         reg_weight=0.0566 lr=0.2
# * 0.3059         reg_weight=0.0283 lr=0.2
#   0.3011         reg_weight=0.0283 lr=0.283
#   0.3039         reg_weight=0.0283 lr=0.141
#   0.3030         reg_weight=0.0337 lr=0.2
- datasets: [fb15k-237]
  models: [complex]
  losses: [ce]
  settings: {reg_weight: 0.0283, lr: 0.2}

# valid MRR 0.2597, from 10 trials in 197 s
#   0.2532         reg_weight=0.01 lr=0.007
#   0.2471         reg_weight=0.02 lr=0.007
#   0.2564         reg_weight=0.005 lr=0.007
# * 0.2597         reg_weight=0.0025 lr=0.007
#   0.2605         reg_weight=0.00125 lr=0.007
#   0.2368 pruned  reg_weight=0.0025 lr=0.014
#   0.2345 pruned  reg_weight=0.0025 lr=0.0035
#   0.2576         reg_weight=0.00354 lr=0.007
#   0.2592         reg_weight=0.00177 lr=0.007
#   0.2566         reg_weight=0.0025 lr=0.0099
- datasets: [fb15k-237]
  models: [analogy]
  losses: [margin]
  settings: {reg_weight: 0.0025, lr: 0.007}

# valid MRR 0.3056, from 10 trials in 301 s
#   0.3044         reg_weight=0.03 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2984         reg_weight=0.06 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2939         reg_weight=0.015 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2990         reg_weight=0.03 offset=-5.0 sum_weight=1000.0 lr=0.2
#   0.3033         reg_weight=0.03 offset=-9.0 sum_weight=1000.0 lr=0.2
#   0.2995         reg_weight=0.03 offset=-7.0 sum_weight=4000.0 lr=0.2
#   0.3045         reg_weight=0.03 offset=-7.0 sum_weight=250.0 lr=0.2
# * 0.3056         reg_weight=0.03 offset=-7.0 sum_weight=1000.0 lr=0.4
#   0.1911 pruned  reg_weight=0.03 offset=-7.0 sum_weight=1000.0 lr=0.8
#   0.3042         reg_weight=0.0424 offset=-7.0 sum_weight=1000.0 lr=0.4
- datasets: [fb15k-237]
  models: [analogy]
  losses: [ll]
  settings: {reg_weight: 0.03, offset: -7.0, sum_weight: 1000.0, lr: 0.4}

# valid MRR 0.2633, from 10 trials in 213 s
#   0.2592         reg_weight=0.01 lr=0.007
#   0.2519         reg_weight=0.02 lr=0.007
#   0.2595         reg_weight=0.005 lr=0.007
#   0.2615         reg_weight=0.01 lr=0.014
#   0.2205 pruned  reg_weight=0.01 lr=0.028
# * 0.2633         reg_weight=0.0141 lr=0.014
#   0.2618         reg_weight=0.0199 lr=0.014
#   0.2598         reg_weight=0.0141 lr=0.0198
#   0.2611         reg_weight=0.0141 lr=0.0099
#   0.2629         reg_weight=0.0168 lr=0.014
- datasets: [fb15k-237]
  models: [analogy]
  losses: [rank]
  settings: {reg_weight: 0.0141, lr: 0.014}

# valid MRR 0.2997, from 10 trials in 198 s
#   0.2867         reg_weight=0.005 sum_weight=30.0 lr=0.2
#   0.0105 pruned  reg_weight=0.01 sum_weight=30.0 lr=0.2
#   0.2961         reg_weight=0.0025 sum_weight=30.0 lr=0.2
#   0.2885         reg_weight=0.00125 sum_weight=30.0 lr=0.2
#   0.0083 pruned  reg_weight=0.0025 sum_weight=120.0 lr=0.2
#   0.2839         reg_weight=0.0025 sum_weight=7.5 lr=0.2
# * 0.2997         reg_weight=0.0025 sum_weight=30.0 lr=0.4
#   0.2723 pruned  reg_weight=0.0025 sum_weight=30.0 lr=0.8
#   0.2938         reg_weight=0.00354 sum_weight=30.0 lr=0.4
#   0.2985         reg_weight=0.00177 sum_weight=30.0 lr=0.4
- datasets: [fb15k-237]
  models: [analogy]
  losses: [rr]
  settings: {reg_weight: 0.0025, sum_weight: 30.0, lr: 0.4}

# valid MRR 0.3054, from 10 trials in 200 s
# * 0.3054         reg_weight=0.04 rho=2.0 lr=0.2
#   0.2689 pruned  reg_weight=0.08 rho=2.0 lr=0.2
#   0.3000         reg_weight=0.02 rho=2.0 lr=0.2
#   0.3018         reg_weight=0.04 rho=3.5 lr=0.2
#   0.3010         reg_weight=0.04 rho=0.5 lr=0.2
#   0.3063         reg_weight=0.04 rho=2.0 lr=0.4
#   0.2998         reg_weight=0.04 rho=2.0 lr=0.1
#   0.2970         reg_weight=0.0566 rho=2.0 lr=0.2
#   0.3058         reg_weight=0.0283 rho=2.0 lr=0.2
#   0.3040         reg_weight=0.04 rho=2.75 lr=0.2
- datasets: [fb15k-237]
  models: [analogy]
  losses: [crr]
  settings: {reg_weight: 0.04, rho: 2.0, lr: 0.2}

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

# valid MRR 0.2503, from 10 trials in 198 s
#   0.2481         reg_weight=0.0005 lr=0.007
#   0.2456         reg_weight=0.001 lr=0.007
# * 0.2503         reg_weight=0.00025 lr=0.007
#   0.2504         reg_weight=0.000125 lr=0.007
#   0.2421         reg_weight=0.00025 lr=0.014
#   0.2241 pruned  reg_weight=0.00025 lr=0.0035
#   0.2491         reg_weight=0.000354 lr=0.007
#   0.2503         reg_weight=0.000177 lr=0.007
#   0.2483         reg_weight=0.00025 lr=0.0099
#   0.2471         reg_weight=0.00025 lr=0.00495
- datasets: [fb15k-237]
  models: [simple]
  losses: [margin]
  settings: {reg_weight: 0.00025, lr: 0.007}

# valid MRR 0.2971, from 10 trials in 157 s
#   0.2940         reg_weight=0.02 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2576 pruned  reg_weight=0.04 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2859         reg_weight=0.01 offset=-7.0 sum_weight=1000.0 lr=0.2
#   0.2672 pruned  reg_weight=0.02 offset=-5.0 sum_weight=1000.0 lr=0.2
#   0.2945         reg_weight=0.02 offset=-9.0 sum_weight=1000.0 lr=0.2
#   0.2888         reg_weight=0.02 offset=-7.0 sum_weight=4000.0 lr=0.2
#   0.2908         reg_weight=0.02 offset=-7.0 sum_weight=250.0 lr=0.2
# * 0.2971         reg_weight=0.02 offset=-7.0 sum_weight=1000.0 lr=0.4
#   0.2408 pruned  reg_weight=0.02 offset=-7.0 sum_weight=1000.0 lr=0.8
#   0.2926         reg_weight=0.0283 offset=-7.0 sum_weight=1000.0 lr=0.4
- datasets: [fb15k-237]
  models: [simple]
  losses: [ll]
  settings: {reg_weight: 0.02, offset: -7.0, sum_weight: 1000.0, lr: 0.4}

# valid MRR 0.2462, from 10 trials in 201 s
#   0.2323         reg_weight=0.01 lr=0.007
#   0.2281         reg_weight=0.02 lr=0.007
#   0.2383         reg_weight=0.005 lr=0.007
#   0.2436         reg_weight=0.0025 lr=0.007
#   0.2434         reg_weight=0.00125 lr=0.007
# * 0.2462         reg_weight=0.0025 lr=0.014
#   0.2144 pruned  reg_weight=0.0025 lr=0.028
#   0.2467         reg_weight=0.00354 lr=0.014
#   0.2467         reg_weight=0.00177 lr=0.014
#   0.2468         reg_weight=0.0025 lr=0.0198
- datasets: [fb15k-237]
  models: [simple]
  losses: [rank]
  settings: {reg_weight: 0.0025, lr: 0.014}

# valid MRR 0.2888, from 10 trials in 180 s
#   0.2757         reg_weight=0.003 sum_weight=30.0 lr=0.2
#   0.0023 pruned  reg_weight=0.006 sum_weight=30.0 lr=0.2
#   0.2854         reg_weight=0.0015 sum_weight=30.0 lr=0.2
#   0.2847         reg_weight=0.00075 sum_weight=30.0 lr=0.2
#   0.2186 pruned  reg_weight=0.0015 sum_weight=120.0 lr=0.2
#   0.2703         reg_weight=0.0015 sum_weight=7.5 lr=0.2
# * 0.2888         reg_weight=0.0015 sum_weight=30.0 lr=0.4
#   0.2897         reg_weight=0.0015 sum_weight=30.0 lr=0.8
#   0.2834         reg_weight=0.00212 sum_weight=30.0 lr=0.4
#   0.2895         reg_weight=0.00106 sum_weight=30.0 lr=0.4
- datasets: [fb15k-237]
  models: [simple]
  losses: [rr]
  settings: {reg_weight: 0.0015, sum_weight: 30.0, lr: 0.4}

# valid MRR 0.2957, from 10 trials in 198 s
#   0.2942         reg_weight=0.02 rho=2.0 lr=0.2
#   0.2547 pruned  reg_weight=0.04 rho=2.0 lr=0.2
#   0.2910         reg_weight=0.01 rho=2.0 lr=0.2
#   0.2923         reg_weight=0.02 rho=3.5 lr=0.2
#   0.2891         reg_weight=0.02 rho=0.5 lr=0.2
# * 0.2957         reg_weight=0.02 rho=2.0 lr=0.4
#   0.2935         reg_weight=0.02 rho=2.0 lr=0.8
#   0.2901         reg_weight=0.0283 rho=2.0 lr=0.4
#   0.2953         reg_weight=0.0141 rho=2.0 lr=0.4
#   0.2944         reg_weight=0.02 rho=2.75 lr=0.4
- datasets: [fb15k-237]
  models: [simple]
  losses: [crr]
  settings: {reg_weight: 0.02, rho: 2.0, lr: 0.4}

# valid MRR 0.2970, from 10 trials in 193 s
#   0.2913         reg_weight=0.02 lr=0.2
#   0.2603 pruned  reg_weight=0.04 lr=0.2
#   0.2902         reg_weight=0.01 lr=0.2
#   0.2957         reg_weight=0.02 lr=0.4
#   0.2920         reg_weight=0.02 lr=0.8
#   0.2937         reg_weight=0.0283 lr=0.4
#   0.2948         reg_weight=0.0141 lr=0.4
# * 0.2970         reg_weight=0.02 lr=0.566
#   0.2955         reg_weight=0.0238 lr=0.566
#   0.2932         reg_weight=0.0168 lr=0.566
- datasets: [fb15k-237]
  models: [simple]
  losses: [ce]
  settings: {reg_weight: 0.02, lr: 0.566}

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

# valid MRR 0.2887, from 10 trials in 429 s
#   0.2795         reg_weight=0.001 offset=2.0 sum_weight=300.0 lr=0.004
#   0.2774         reg_weight=0.002 offset=2.0 sum_weight=300.0 lr=0.004
#   0.2811         reg_weight=0.0005 offset=2.0 sum_weight=300.0 lr=0.004
#   0.2813         reg_weight=0.00025 offset=2.0 sum_weight=300.0 lr=0.004
#   0.2799         reg_weight=0.0005 offset=4.0 sum_weight=300.0 lr=0.004
#   0.2497 pruned  reg_weight=0.0005 offset=0.0 sum_weight=300.0 lr=0.004
#   0.2836         reg_weight=0.0005 offset=2.0 sum_weight=1200.0 lr=0.004
#   0.2499 pruned  reg_weight=0.0005 offset=2.0 sum_weight=4800.0 lr=0.004
# * 0.2887         reg_weight=0.0005 offset=2.0 sum_weight=1200.0 lr=0.008
#   0.2889         reg_weight=0.0005 offset=2.0 sum_weight=1200.0 lr=0.016
- datasets: [fb15k-237]
  models: [pairre]
  losses: [ll]
  settings: {reg_weight: 0.0005, offset: 2.0, sum_weight: 1200.0, lr: 0.008}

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

# valid MRR 0.2953, from 10 trials in 362 s
#   0.2872         reg_weight=0.01 rho=2.0 tau=0.5 lr=0.004
#   0.2815         reg_weight=0.02 rho=2.0 tau=0.5 lr=0.004
#   0.2930         reg_weight=0.005 rho=2.0 tau=0.5 lr=0.004
#   0.2901         reg_weight=0.0025 rho=2.0 tau=0.5 lr=0.004
#   0.2549 pruned  reg_weight=0.005 rho=3.5 tau=0.5 lr=0.004
#   0.2878         reg_weight=0.005 rho=0.5 tau=0.5 lr=0.004
#   0.2858         reg_weight=0.005 rho=2.0 tau=0.75 lr=0.004
#   0.2844         reg_weight=0.005 rho=2.0 tau=0.333 lr=0.004
# * 0.2953         reg_weight=0.005 rho=2.0 tau=0.5 lr=0.008
#   0.2934         reg_weight=0.005 rho=2.0 tau=0.5 lr=0.016
- datasets: [fb15k-237]
  models: [pairre]
  losses: [crr]
  settings: {reg_weight: 0.005, rho: 2.0, tau: 0.5, lr: 0.008}

# valid MRR 0.2939, from 10 trials in 517 s
#   0.2799         reg_weight=0.005 lr=0.004
#   0.2688         reg_weight=0.01 lr=0.004
#   0.2854         reg_weight=0.0025 lr=0.004
#   0.2893         reg_weight=0.00125 lr=0.004
#   0.2870         reg_weight=0.000625 lr=0.004
# * 0.2939         reg_weight=0.00125 lr=0.008
#   0.2944         reg_weight=0.00125 lr=0.016
#   0.2936         reg_weight=0.00177 lr=0.008
#   0.2913         reg_weight=0.000884 lr=0.008
#   0.2937         reg_weight=0.00125 lr=0.0113
- datasets: [fb15k-237]
  models: [pairre]
  losses: [ce]
  settings: {reg_weight: 0.00125, lr: 0.008}

# valid MRR 0.2419, from 10 trials in 644 s
#   0.2405         reg_weight=0.02 gamma=5.0 lr=0.0015
#   0.2389         reg_weight=0.04 gamma=5.0 lr=0.0015
# * 0.2419         reg_weight=0.01 gamma=5.0 lr=0.0015
#   0.2405         reg_weight=0.005 gamma=5.0 lr=0.0015
#   0.2298         reg_weight=0.01 gamma=7.5 lr=0.0015
#   0.2357         reg_weight=0.01 gamma=3.33 lr=0.0015
#   0.2369         reg_weight=0.01 gamma=5.0 lr=0.003
#   0.2374         reg_weight=0.01 gamma=5.0 lr=0.00075
#   0.2401         reg_weight=0.0141 gamma=5.0 lr=0.0015
#   0.2421         reg_weight=0.00707 gamma=5.0 lr=0.0015
- datasets: [fb15k-237]
  models: [compounde]
  losses: [margin]
  settings: {reg_weight: 0.01, gamma: 5.0, lr: 0.0015}

# valid MRR 0.2882, from 10 trials in 638 s
#   0.2817         reg_weight=0.003 offset=9.0 sum_weight=1000.0 lr=0.003
#   0.2773         reg_weight=0.006 offset=9.0 sum_weight=1000.0 lr=0.003
#   0.2815         reg_weight=0.0015 offset=9.0 sum_weight=1000.0 lr=0.003
#   0.2092 pruned  reg_weight=0.003 offset=11.0 sum_weight=1000.0 lr=0.003
#   0.2863         reg_weight=0.003 offset=7.0 sum_weight=1000.0 lr=0.003
#   0.2788         reg_weight=0.003 offset=5.0 sum_weight=1000.0 lr=0.003
#   0.2867         reg_weight=0.003 offset=7.0 sum_weight=4000.0 lr=0.003
#   0.2834         reg_weight=0.003 offset=7.0 sum_weight=250.0 lr=0.003
# * 0.2882         reg_weight=0.003 offset=7.0 sum_weight=1000.0 lr=0.006
#   0.2837         reg_weight=0.003 offset=7.0 sum_weight=1000.0 lr=0.012
- datasets: [fb15k-237]
  models: [compounde]
  losses: [ll]
  settings: {reg_weight: 0.003, offset: 7.0, sum_weight: 1000.0, lr: 0.006}

# valid MRR 0.2444, from 10 trials in 629 s
# * 0.2444         reg_weight=0.00125 tau=1.5 lr=0.0015
#   0.2424         reg_weight=0.0025 tau=1.5 lr=0.0015
#   0.2446         reg_weight=0.000625 tau=1.5 lr=0.0015
#   0.2406         reg_weight=0.00125 tau=2.25 lr=0.0015
#   0.2358         reg_weight=0.00125 tau=1.0 lr=0.0015
#   0.2442         reg_weight=0.00125 tau=1.5 lr=0.003
#   0.2360         reg_weight=0.00125 tau=1.5 lr=0.00075
#   0.2440         reg_weight=0.00177 tau=1.5 lr=0.0015
#   0.2441         reg_weight=0.000884 tau=1.5 lr=0.0015
#   0.2433         reg_weight=0.00125 tau=1.84 lr=0.0015
- datasets: [fb15k-237]
  models: [compounde]
  losses: [rank]
  settings: {reg_weight: 0.00125, tau: 1.5, lr: 0.0015}

# valid MRR 0.2845, from 10 trials in 572 s
# * 0.2845         reg_weight=0.0001 tau=0.87 sum_weight=60.0 lr=0.003
#   0.2848         reg_weight=0.0002 tau=0.87 sum_weight=60.0 lr=0.003
#   0.2845         reg_weight=5e-05 tau=0.87 sum_weight=60.0 lr=0.003
#   0.2514 pruned  reg_weight=0.0001 tau=1.3 sum_weight=60.0 lr=0.003
#   0.2839         reg_weight=0.0001 tau=0.58 sum_weight=60.0 lr=0.003
#   0.2534 pruned  reg_weight=0.0001 tau=0.87 sum_weight=240.0 lr=0.003
#   0.2782         reg_weight=0.0001 tau=0.87 sum_weight=15.0 lr=0.003
#   0.2813         reg_weight=0.0001 tau=0.87 sum_weight=60.0 lr=0.006
#   0.2853         reg_weight=0.0001 tau=0.87 sum_weight=60.0 lr=0.0015
#   0.2849         reg_weight=0.000141 tau=0.87 sum_weight=60.0 lr=0.003
- datasets: [fb15k-237]
  models: [compounde]
  losses: [rr]
  settings: {reg_weight: 0.0001, tau: 0.87, sum_weight: 60.0, lr: 0.003}

# valid MRR 0.2926, from 10 trials in 532 s
#   0.2906         reg_weight=0.003 rho=4.0 tau=1.3 lr=0.003
#   0.2844         reg_weight=0.006 rho=4.0 tau=1.3 lr=0.003
# * 0.2926         reg_weight=0.0015 rho=4.0 tau=1.3 lr=0.003
#   0.2932         reg_weight=0.00075 rho=4.0 tau=1.3 lr=0.003
#   0.2909         reg_weight=0.0015 rho=5.5 tau=1.3 lr=0.003
#   0.2904         reg_weight=0.0015 rho=2.5 tau=1.3 lr=0.003
#   0.2770         reg_weight=0.0015 rho=4.0 tau=1.95 lr=0.003
#   0.2898         reg_weight=0.0015 rho=4.0 tau=0.867 lr=0.003
#   0.2890         reg_weight=0.0015 rho=4.0 tau=1.3 lr=0.006
#   0.2910         reg_weight=0.0015 rho=4.0 tau=1.3 lr=0.0015
- datasets: [fb15k-237]
  models: [compounde]
  losses: [crr]
  settings: {reg_weight: 0.0015, rho: 4.0, tau: 1.3, lr: 0.003}

# valid MRR 0.2987, from 10 trials in 650 s
#   0.2961         reg_weight=0.003 lr=0.003
#   0.2940         reg_weight=0.006 lr=0.003
#   0.2973         reg_weight=0.0015 lr=0.003
#   0.2952         reg_weight=0.00075 lr=0.003
#   0.2920         reg_weight=0.0015 lr=0.006
#   0.2960         reg_weight=0.0015 lr=0.0015
#   0.2970         reg_weight=0.00212 lr=0.003
#   0.2972         reg_weight=0.00106 lr=0.003
#   0.2935         reg_weight=0.0015 lr=0.00424
# * 0.2987         reg_weight=0.0015 lr=0.00212
- datasets: [fb15k-237]
  models: [compounde]
  losses: [ce]
  settings: {reg_weight: 0.0015, lr: 0.00212}

# valid MRR 0.2390, from 10 trials in 984 s
#   0.2210         reg_weight=0.0 gamma=6.0 lr=0.05
#   0.2345         reg_weight=0.0 gamma=9.0 lr=0.05
#   0.1982 pruned  reg_weight=0.0 gamma=13.5 lr=0.05
#   0.2312         reg_weight=0.0 gamma=9.0 lr=0.1
#   0.2331         reg_weight=0.0 gamma=9.0 lr=0.025
#   0.2295         reg_weight=0.0 gamma=11.0 lr=0.05
#   0.2324         reg_weight=0.0 gamma=7.35 lr=0.05
#   0.2371         reg_weight=0.0 gamma=9.0 lr=0.0707
#   0.2291         reg_weight=0.0 gamma=9.96 lr=0.0707
# * 0.2390         reg_weight=0.0 gamma=8.13 lr=0.0707
- datasets: [wn18rr]
  models: [transe]
  losses: [margin]
  settings: {reg_weight: 0.0, gamma: 8.13, lr: 0.0707}

# valid MRR 0.2206, from 10 trials in 988 s
#   0.2185         reg_weight=0.0 offset=6.0 sum_weight=1000.0 lr=0.05
# * 0.2206         reg_weight=0.0 offset=8.0 sum_weight=1000.0 lr=0.05
#   0.2148         reg_weight=0.0 offset=10.0 sum_weight=1000.0 lr=0.05
#   0.2164         reg_weight=0.0 offset=8.0 sum_weight=4000.0 lr=0.05
#   0.2182         reg_weight=0.0 offset=8.0 sum_weight=250.0 lr=0.05
#   0.2192         reg_weight=0.0 offset=8.0 sum_weight=1000.0 lr=0.1
#   0.2159         reg_weight=0.0 offset=8.0 sum_weight=1000.0 lr=0.025
#   0.2174         reg_weight=0.0 offset=9.0 sum_weight=1000.0 lr=0.05
#   0.2212         reg_weight=0.0 offset=7.0 sum_weight=1000.0 lr=0.05
#   0.2181         reg_weight=0.0 offset=8.0 sum_weight=2000.0 lr=0.05
- datasets: [wn18rr]
  models: [transe]
  losses: [ll]
  settings: {reg_weight: 0.0, offset: 8.0, sum_weight: 1000.0, lr: 0.05}

# valid MRR 0.2387, from 10 trials in 897 s
#   0.2329         reg_weight=0.0 tau=2.0 lr=0.05
# * 0.2387         reg_weight=0.0 tau=3.0 lr=0.05
#   0.2325         reg_weight=0.0 tau=4.5 lr=0.05
#   0.2352         reg_weight=0.0 tau=3.0 lr=0.1
#   0.2344         reg_weight=0.0 tau=3.0 lr=0.025
#   0.2349         reg_weight=0.0 tau=3.67 lr=0.05
#   0.2391         reg_weight=0.0 tau=2.45 lr=0.05
#   0.2388         reg_weight=0.0 tau=3.0 lr=0.0707
#   0.2387         reg_weight=0.0 tau=3.0 lr=0.0354
#   0.2387         reg_weight=0.0 tau=3.32 lr=0.05
- datasets: [wn18rr]
  models: [transe]
  losses: [rank]
  settings: {reg_weight: 0.0, tau: 3.0, lr: 0.05}

# valid MRR 0.2469, from 10 trials in 973 s
# * 0.2469         reg_weight=0.0 tau=2.0 sum_weight=10.0 lr=0.05
#   0.2238 pruned  reg_weight=0.0 tau=3.0 sum_weight=10.0 lr=0.05
#   0.2372         reg_weight=0.0 tau=1.33 sum_weight=10.0 lr=0.05
#   0.2203 pruned  reg_weight=0.0 tau=2.0 sum_weight=40.0 lr=0.05
#   0.2440         reg_weight=0.0 tau=2.0 sum_weight=2.5 lr=0.05
#   0.2461         reg_weight=0.0 tau=2.0 sum_weight=10.0 lr=0.1
#   0.2380         reg_weight=0.0 tau=2.0 sum_weight=10.0 lr=0.025
#   0.2463         reg_weight=0.0 tau=2.45 sum_weight=10.0 lr=0.05
#   0.2469         reg_weight=0.0 tau=1.63 sum_weight=10.0 lr=0.05
#   0.2432         reg_weight=0.0 tau=2.0 sum_weight=20.0 lr=0.05
- datasets: [wn18rr]
  models: [transe]
  losses: [rr]
  settings: {reg_weight: 0.0, tau: 2.0, sum_weight: 10.0, lr: 0.05}

# valid MRR 0.2369, from 10 trials in 704 s
#   0.2286         reg_weight=0.0 rho=0.0 tau=1.0 lr=0.05
#   0.2339         reg_weight=0.0 rho=1.5 tau=1.0 lr=0.05
#   0.2301         reg_weight=0.0 rho=3.0 tau=1.0 lr=0.05
#   0.2253         reg_weight=0.0 rho=1.5 tau=1.5 lr=0.05
#   0.2237         reg_weight=0.0 rho=1.5 tau=0.667 lr=0.05
# * 0.2369         reg_weight=0.0 rho=1.5 tau=1.0 lr=0.1
#   0.2185 pruned  reg_weight=0.0 rho=1.5 tau=1.0 lr=0.2
#   0.2360         reg_weight=0.0 rho=2.25 tau=1.0 lr=0.1
#   0.2353         reg_weight=0.0 rho=0.75 tau=1.0 lr=0.1
#   0.2280         reg_weight=0.0 rho=1.5 tau=1.22 lr=0.1
- datasets: [wn18rr]
  models: [transe]
  losses: [crr]
  settings: {reg_weight: 0.0, rho: 1.5, tau: 1.0, lr: 0.1}

# valid MRR 0.2365, from 10 trials in 958 s
#   0.2307         reg_weight=0.0 lr=0.05
#   0.2322         reg_weight=0.0 lr=0.1
#   0.2227         reg_weight=0.0 lr=0.2
#   0.2336         reg_weight=0.0 lr=0.141
#   0.2226         reg_weight=0.0 lr=0.199
#   0.2347         reg_weight=0.0 lr=0.168
#   0.2253         reg_weight=0.0 lr=0.183
# * 0.2365         reg_weight=0.0 lr=0.154
#   0.2352         reg_weight=0.0 lr=0.161
#   0.2368         reg_weight=0.0 lr=0.147
- datasets: [wn18rr]
  models: [transe]
  losses: [ce]
  settings: {reg_weight: 0.0, lr: 0.154}

# valid MRR 0.4230, from 10 trials in 186 s
#   0.4207         reg_weight=0.1 lr=0.2
# * 0.4230         reg_weight=0.2 lr=0.2
#   0.4084         reg_weight=0.4 lr=0.2
#   0.4223         reg_weight=0.2 lr=0.4
#   0.4209         reg_weight=0.2 lr=0.1
#   0.4189         reg_weight=0.283 lr=0.2
#   0.4203         reg_weight=0.141 lr=0.2
#   0.4221         reg_weight=0.2 lr=0.283
#   0.4221         reg_weight=0.2 lr=0.141
#   0.4214         reg_weight=0.238 lr=0.2
- datasets: [wn18rr]
  models: [distmult]
  losses: [margin]
  settings: {reg_weight: 0.2, lr: 0.2}

# valid MRR 0.4418, from 10 trials in 187 s
#   0.4366         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=0.25
#   0.4247         reg_weight=0.14 offset=-7.0 sum_weight=1000.0 lr=0.25
#   0.4318         reg_weight=0.035 offset=-7.0 sum_weight=1000.0 lr=0.25
#   0.4322         reg_weight=0.07 offset=-5.0 sum_weight=1000.0 lr=0.25
#   0.4157         reg_weight=0.07 offset=-9.0 sum_weight=1000.0 lr=0.25
#   0.4355         reg_weight=0.07 offset=-7.0 sum_weight=4000.0 lr=0.25
#   0.4103 pruned  reg_weight=0.07 offset=-7.0 sum_weight=250.0 lr=0.25
#   0.4396         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=0.5
# * 0.4418         reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=1.0
#   0.3232 pruned  reg_weight=0.07 offset=-7.0 sum_weight=1000.0 lr=2.0
- datasets: [wn18rr]
  models: [distmult]
  losses: [ll]
  settings: {reg_weight: 0.07, offset: -7.0, sum_weight: 1000.0, lr: 1.0}

# valid MRR 0.4178, from 10 trials in 205 s
#   0.4113         reg_weight=0.03 lr=0.4
#   0.3902 pruned  reg_weight=0.06 lr=0.4
#   0.4111         reg_weight=0.015 lr=0.4
#   0.4112         reg_weight=0.03 lr=0.8
#   0.4150         reg_weight=0.03 lr=0.2
# * 0.4178         reg_weight=0.03 lr=0.1
#   0.4095         reg_weight=0.03 lr=0.05
#   0.4154         reg_weight=0.0424 lr=0.1
#   0.4165         reg_weight=0.0212 lr=0.1
#   0.4184         reg_weight=0.03 lr=0.141
- datasets: [wn18rr]
  models: [distmult]
  losses: [rank]
  settings: {reg_weight: 0.03, lr: 0.1}

# valid MRR 0.4261, from 10 trials in 188 s
#   0.4198         reg_weight=0.006 sum_weight=10.0 lr=0.5
#   0.4186         reg_weight=0.012 sum_weight=10.0 lr=0.5
#   0.4188         reg_weight=0.003 sum_weight=10.0 lr=0.5
#   0.4220         reg_weight=0.006 sum_weight=40.0 lr=0.5
#   0.0553 pruned  reg_weight=0.006 sum_weight=160.0 lr=0.5
#   0.4167         reg_weight=0.006 sum_weight=40.0 lr=1.0
#   0.4202         reg_weight=0.006 sum_weight=40.0 lr=0.25
# * 0.4261         reg_weight=0.00849 sum_weight=40.0 lr=0.5
#   0.2482 pruned  reg_weight=0.012 sum_weight=40.0 lr=0.5
#   0.0588 pruned  reg_weight=0.00849 sum_weight=80.0 lr=0.5
- datasets: [wn18rr]
  models: [distmult]
  losses: [rr]
  settings: {reg_weight: 0.00849, sum_weight: 40.0, lr: 0.5}

# valid MRR 0.4322, from 10 trials in 168 s
#   0.4289         reg_weight=0.1 rho=2.0 lr=0.25
#   0.2879 pruned  reg_weight=0.2 rho=2.0 lr=0.25
#   0.4269         reg_weight=0.05 rho=2.0 lr=0.25
#   0.4249         reg_weight=0.1 rho=3.5 lr=0.25
#   0.4307         reg_weight=0.1 rho=0.5 lr=0.25
#   0.0279 pruned  reg_weight=0.1 rho=-1.0 lr=0.25
#   0.4290         reg_weight=0.1 rho=0.5 lr=0.5
#   0.4284         reg_weight=0.1 rho=0.5 lr=0.125
#   0.3979 pruned  reg_weight=0.141 rho=0.5 lr=0.25
# * 0.4322         reg_weight=0.0707 rho=0.5 lr=0.25
- datasets: [wn18rr]
  models: [distmult]
  losses: [crr]
  settings: {reg_weight: 0.0707, rho: 0.5, lr: 0.25}

# valid MRR 0.4320, from 10 trials in 193 s
# * 0.4320         reg_weight=0.1 lr=0.25
#   0.3641 pruned  reg_weight=0.2 lr=0.25
#   0.4264         reg_weight=0.05 lr=0.25
#   0.4330         reg_weight=0.1 lr=0.5
#   0.4281         reg_weight=0.1 lr=0.125
#   0.4250         reg_weight=0.141 lr=0.25
#   0.4294         reg_weight=0.0707 lr=0.25
#   0.4328         reg_weight=0.1 lr=0.354
#   0.4316         reg_weight=0.1 lr=0.177
#   0.4312         reg_weight=0.119 lr=0.25
- datasets: [wn18rr]
  models: [distmult]
  losses: [ce]
  settings: {reg_weight: 0.1, lr: 0.25}

# valid MRR 0.4531, from 10 trials in 298 s
#   0.4360         reg_weight=0.1 lr=0.2
#   0.4440         reg_weight=0.2 lr=0.2
#   0.4366         reg_weight=0.4 lr=0.2
#   0.4460         reg_weight=0.2 lr=0.4
#   0.4505         reg_weight=0.2 lr=0.8
#   0.4497         reg_weight=0.2 lr=1.6
#   0.4469         reg_weight=0.283 lr=0.8
#   0.4514         reg_weight=0.141 lr=0.8
#   0.4521         reg_weight=0.2 lr=1.13
# * 0.4531         reg_weight=0.238 lr=1.13
- datasets: [wn18rr]
  models: [complex]
  losses: [margin]
  settings: {reg_weight: 0.238, lr: 1.13}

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

# valid MRR 0.4491, from 10 trials in 348 s
#   0.4432         reg_weight=0.03 lr=0.4
#   0.4310         reg_weight=0.06 lr=0.4
#   0.4438         reg_weight=0.015 lr=0.4
#   0.4392         reg_weight=0.03 lr=0.8
#   0.4364         reg_weight=0.03 lr=0.2
#   0.4413         reg_weight=0.0424 lr=0.4
#   0.4447         reg_weight=0.0212 lr=0.4
#   0.4422         reg_weight=0.0212 lr=0.566
#   0.4446         reg_weight=0.0212 lr=0.283
# * 0.4491         reg_weight=0.0252 lr=0.4
- datasets: [wn18rr]
  models: [complex]
  losses: [rank]
  settings: {reg_weight: 0.0252, lr: 0.4}

# valid MRR 0.4480, from 10 trials in 259 s
#   0.4453         reg_weight=0.006 sum_weight=10.0 lr=0.5
#   0.4442         reg_weight=0.012 sum_weight=10.0 lr=0.5
#   0.4434         reg_weight=0.003 sum_weight=10.0 lr=0.5
# * 0.4480         reg_weight=0.006 sum_weight=40.0 lr=0.5
#   0.0763 pruned  reg_weight=0.006 sum_weight=160.0 lr=0.5
#   0.4486         reg_weight=0.006 sum_weight=40.0 lr=1.0
#   0.4393         reg_weight=0.006 sum_weight=40.0 lr=0.25
#   0.3936 pruned  reg_weight=0.00849 sum_weight=40.0 lr=0.5
#   0.3949 pruned  reg_weight=0.00424 sum_weight=40.0 lr=0.5
#   0.3897 pruned  reg_weight=0.006 sum_weight=80.0 lr=0.5
- datasets: [wn18rr]
  models: [complex]
  losses: [rr]
  settings: {reg_weight: 0.006, sum_weight: 40.0, lr: 0.5}

# valid MRR 0.4617, from 10 trials in 302 s
#   0.4597         reg_weight=0.1 rho=2.0 lr=0.5
#   0.2804 pruned  reg_weight=0.2 rho=2.0 lr=0.5
#   0.4533         reg_weight=0.05 rho=2.0 lr=0.5
#   0.4538         reg_weight=0.1 rho=3.5 lr=0.5
#   0.4546         reg_weight=0.1 rho=0.5 lr=0.5
# * 0.4617         reg_weight=0.1 rho=2.0 lr=1.0
#   0.4571         reg_weight=0.1 rho=2.0 lr=2.0
#   0.4524         reg_weight=0.141 rho=2.0 lr=1.0
#   0.4601         reg_weight=0.0707 rho=2.0 lr=1.0
#   0.4593         reg_weight=0.1 rho=2.75 lr=1.0
- datasets: [wn18rr]
  models: [complex]
  losses: [crr]
  settings: {reg_weight: 0.1, rho: 2.0, lr: 1.0}

# valid MRR 0.4616, from 10 trials in 311 s
# * 0.4616         reg_weight=0.1 lr=0.5
#   0.3862 pruned  reg_weight=0.2 lr=0.5
#   0.4548         reg_weight=0.05 lr=0.5
#   0.4618         reg_weight=0.1 lr=1.0
#   0.4591         reg_weight=0.1 lr=0.25
#   0.4608         reg_weight=0.141 lr=0.5
#   0.4594         reg_weight=0.0707 lr=0.5
#   0.4624         reg_weight=0.1 lr=0.707
#   0.4583         reg_weight=0.1 lr=0.354
#   0.4610         reg_weight=0.119 lr=0.5
- datasets: [wn18rr]
  models: [complex]
  losses: [ce]
  settings: {reg_weight: 0.1, lr: 0.5}

# valid MRR 0.4458, from 10 trials in 185 s
#   0.4280         reg_weight=0.1 lr=0.2
#   0.4284         reg_weight=0.2 lr=0.2
#   0.4125         reg_weight=0.05 lr=0.2
#   0.4348         reg_weight=0.1 lr=0.4
#   0.4426         reg_weight=0.1 lr=0.8
# * 0.4458         reg_weight=0.1 lr=1.6
#   0.4080 pruned  reg_weight=0.1 lr=3.2
#   0.4436         reg_weight=0.141 lr=1.6
#   0.4432         reg_weight=0.0707 lr=1.6
#   0.4437         reg_weight=0.1 lr=2.26
- datasets: [wn18rr]
  models: [analogy]
  losses: [margin]
  settings: {reg_weight: 0.1, lr: 1.6}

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

# valid MRR 0.4369, from 10 trials in 226 s
#   0.4308         reg_weight=0.03 lr=0.4
#   0.4220         reg_weight=0.06 lr=0.4
#   0.4259         reg_weight=0.015 lr=0.4
#   0.4347         reg_weight=0.03 lr=0.8
#   0.4267         reg_weight=0.03 lr=1.6
#   0.4282         reg_weight=0.0424 lr=0.8
# * 0.4369         reg_weight=0.0212 lr=0.8
#   0.4334         reg_weight=0.015 lr=0.8
#   0.4357         reg_weight=0.0212 lr=1.13
#   0.4371         reg_weight=0.0212 lr=0.566
- datasets: [wn18rr]
  models: [analogy]
  losses: [rank]
  settings: {reg_weight: 0.0212, lr: 0.8}

# valid MRR 0.4460, from 10 trials in 235 s
#   0.4391         reg_weight=0.006 sum_weight=10.0 lr=0.5
#   0.4360         reg_weight=0.012 sum_weight=10.0 lr=0.5
#   0.4345         reg_weight=0.003 sum_weight=10.0 lr=0.5
#   0.4384         reg_weight=0.006 sum_weight=40.0 lr=0.5
#   0.4316         reg_weight=0.006 sum_weight=2.5 lr=0.5
# * 0.4460         reg_weight=0.006 sum_weight=10.0 lr=1.0
#   0.4399         reg_weight=0.006 sum_weight=10.0 lr=2.0
#   0.4390         reg_weight=0.00849 sum_weight=10.0 lr=1.0
#   0.4443         reg_weight=0.00424 sum_weight=10.0 lr=1.0
#   0.4440         reg_weight=0.006 sum_weight=20.0 lr=1.0
- datasets: [wn18rr]
  models: [analogy]
  losses: [rr]
  settings: {reg_weight: 0.006, sum_weight: 10.0, lr: 1.0}

# valid MRR 0.4571, from 10 trials in 196 s
#   0.4526         reg_weight=0.1 rho=2.0 lr=0.5
#   0.1687 pruned  reg_weight=0.2 rho=2.0 lr=0.5
#   0.4543         reg_weight=0.05 rho=2.0 lr=0.5
#   0.4403         reg_weight=0.025 rho=2.0 lr=0.5
#   0.4496         reg_weight=0.05 rho=3.5 lr=0.5
#   0.4491         reg_weight=0.05 rho=0.5 lr=0.5
#   0.4551         reg_weight=0.05 rho=2.0 lr=1.0
#   0.4410         reg_weight=0.05 rho=2.0 lr=0.25
# * 0.4571         reg_weight=0.0707 rho=2.0 lr=0.5
#   0.4547         reg_weight=0.0707 rho=2.75 lr=0.5
- datasets: [wn18rr]
  models: [analogy]
  losses: [crr]
  settings: {reg_weight: 0.0707, rho: 2.0, lr: 0.5}

# valid MRR 0.4618, from 10 trials in 198 s
#   0.4600         reg_weight=0.1 lr=0.5
#   0.3651 pruned  reg_weight=0.2 lr=0.5
#   0.4545         reg_weight=0.05 lr=0.5
# * 0.4618         reg_weight=0.1 lr=1.0
#   0.4258 pruned  reg_weight=0.1 lr=2.0
#   0.4561         reg_weight=0.141 lr=1.0
#   0.4616         reg_weight=0.0707 lr=1.0
#   0.4573         reg_weight=0.1 lr=1.41
#   0.4597         reg_weight=0.1 lr=0.707
#   0.4588         reg_weight=0.119 lr=1.0
- datasets: [wn18rr]
  models: [analogy]
  losses: [ce]
  settings: {reg_weight: 0.1, lr: 1.0}

# valid MRR 0.4491, from 10 trials in 198 s
#   0.4183         reg_weight=0.045 lr=0.2
#   0.4221         reg_weight=0.09 lr=0.2
#   0.4137         reg_weight=0.18 lr=0.2
#   0.4373         reg_weight=0.09 lr=0.4
#   0.4469         reg_weight=0.09 lr=0.8
# * 0.4491         reg_weight=0.09 lr=1.6
#   0.4440         reg_weight=0.09 lr=3.2
#   0.4465         reg_weight=0.127 lr=1.6
#   0.4473         reg_weight=0.0636 lr=1.6
#   0.4476         reg_weight=0.09 lr=2.26
- datasets: [wn18rr]
  models: [simple]
  losses: [margin]
  settings: {reg_weight: 0.09, lr: 1.6}

# valid MRR 0.4608, from 10 trials in 194 s
# * 0.4608         reg_weight=0.045 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.3816 pruned  reg_weight=0.09 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4537         reg_weight=0.0225 offset=-7.0 sum_weight=1000.0 lr=0.5
#   0.4556         reg_weight=0.045 offset=-5.0 sum_weight=1000.0 lr=0.5
#   0.4424         reg_weight=0.045 offset=-9.0 sum_weight=1000.0 lr=0.5
#   0.4537         reg_weight=0.045 offset=-7.0 sum_weight=4000.0 lr=0.5
#   0.4446         reg_weight=0.045 offset=-7.0 sum_weight=250.0 lr=0.5
#   0.4578         reg_weight=0.045 offset=-7.0 sum_weight=1000.0 lr=1.0
#   0.4479         reg_weight=0.045 offset=-7.0 sum_weight=1000.0 lr=0.25
#   0.4488         reg_weight=0.0636 offset=-7.0 sum_weight=1000.0 lr=0.5
- datasets: [wn18rr]
  models: [simple]
  losses: [ll]
  settings: {reg_weight: 0.045, offset: -7.0, sum_weight: 1000.0, lr: 0.5}

# valid MRR 0.4368, from 10 trials in 213 s
# * 0.4368         reg_weight=0.01 lr=0.4
#   0.4264         reg_weight=0.02 lr=0.4
#   0.4267         reg_weight=0.005 lr=0.4
#   0.4317         reg_weight=0.01 lr=0.8
#   0.4257         reg_weight=0.01 lr=0.2
#   0.4364         reg_weight=0.0141 lr=0.4
#   0.4330         reg_weight=0.00707 lr=0.4
#   0.4364         reg_weight=0.01 lr=0.566
#   0.4335         reg_weight=0.01 lr=0.283
#   0.4361         reg_weight=0.0119 lr=0.4
- datasets: [wn18rr]
  models: [simple]
  losses: [rank]
  settings: {reg_weight: 0.01, lr: 0.4}

# valid MRR 0.4429, from 10 trials in 215 s
# * 0.4429         reg_weight=0.003 sum_weight=10.0 lr=0.5
#   0.4406         reg_weight=0.006 sum_weight=10.0 lr=0.5
#   0.4338         reg_weight=0.0015 sum_weight=10.0 lr=0.5
#   0.4437         reg_weight=0.003 sum_weight=40.0 lr=0.5
#   0.4249         reg_weight=0.003 sum_weight=2.5 lr=0.5
#   0.4437         reg_weight=0.003 sum_weight=10.0 lr=1.0
#   0.4293         reg_weight=0.003 sum_weight=10.0 lr=0.25
#   0.4405         reg_weight=0.00424 sum_weight=10.0 lr=0.5
#   0.4348         reg_weight=0.00212 sum_weight=10.0 lr=0.5
#   0.4435         reg_weight=0.003 sum_weight=20.0 lr=0.5
- datasets: [wn18rr]
  models: [simple]
  losses: [rr]
  settings: {reg_weight: 0.003, sum_weight: 10.0, lr: 0.5}

# valid MRR 0.4524, from 10 trials in 198 s
#   0.4474         reg_weight=0.045 rho=2.0 lr=0.5
#   0.3405 pruned  reg_weight=0.09 rho=2.0 lr=0.5
#   0.4454         reg_weight=0.0225 rho=2.0 lr=0.5
#   0.4433         reg_weight=0.045 rho=3.5 lr=0.5
#   0.4449         reg_weight=0.045 rho=0.5 lr=0.5
#   0.4500         reg_weight=0.045 rho=2.0 lr=1.0
# * 0.4524         reg_weight=0.045 rho=2.0 lr=2.0
#   0.4351         reg_weight=0.045 rho=2.0 lr=4.0
#   0.4409         reg_weight=0.0636 rho=2.0 lr=2.0
#   0.4515         reg_weight=0.0318 rho=2.0 lr=2.0
- datasets: [wn18rr]
  models: [simple]
  losses: [crr]
  settings: {reg_weight: 0.045, rho: 2.0, lr: 2.0}

# valid MRR 0.4515, from 10 trials in 191 s
# * 0.4515         reg_weight=0.045 lr=0.5
#   0.3949 pruned  reg_weight=0.09 lr=0.5
#   0.4438         reg_weight=0.0225 lr=0.5
#   0.4505         reg_weight=0.045 lr=1.0
#   0.4403         reg_weight=0.045 lr=0.25
#   0.4424         reg_weight=0.0636 lr=0.5
#   0.4470         reg_weight=0.0318 lr=0.5
#   0.4507         reg_weight=0.045 lr=0.707
#   0.4487         reg_weight=0.045 lr=0.354
#   0.4489         reg_weight=0.0535 lr=0.5
- datasets: [wn18rr]
  models: [simple]
  losses: [ce]
  settings: {reg_weight: 0.045, lr: 0.5}

# valid MRR 0.4190, from 10 trials in 1875 s
# * 0.4190         reg_weight=0.0 gamma=13.5 lr=0.01
#   0.3484 pruned  reg_weight=0.0 gamma=20.2 lr=0.01
#   0.4129         reg_weight=0.0 gamma=9.0 lr=0.01
#   0.4107         reg_weight=0.0 gamma=13.5 lr=0.02
#   0.3302 pruned  reg_weight=0.0 gamma=13.5 lr=0.005
#   0.4156         reg_weight=0.0 gamma=16.5 lr=0.01
#   0.4162         reg_weight=0.0 gamma=11.0 lr=0.01
#   0.4168         reg_weight=0.0 gamma=13.5 lr=0.0141
#   0.3541 pruned  reg_weight=0.0 gamma=13.5 lr=0.00707
#   0.4179         reg_weight=0.0 gamma=14.9 lr=0.01
- datasets: [wn18rr]
  models: [pairre]
  losses: [margin]
  settings: {reg_weight: 0.0, gamma: 13.5, lr: 0.01}

# valid MRR 0.4346, from 10 trials in 1620 s
#   0.4246         reg_weight=0.0 offset=3.0 sum_weight=100.0 lr=0.01
#   0.4288         reg_weight=0.0 offset=5.0 sum_weight=100.0 lr=0.01
#   0.2103 pruned  reg_weight=0.0 offset=7.0 sum_weight=100.0 lr=0.01
#   0.2914 pruned  reg_weight=0.0 offset=5.0 sum_weight=400.0 lr=0.01
#   0.4294         reg_weight=0.0 offset=5.0 sum_weight=25.0 lr=0.01
#   0.4287         reg_weight=0.0 offset=5.0 sum_weight=100.0 lr=0.02
#   0.3546 pruned  reg_weight=0.0 offset=5.0 sum_weight=100.0 lr=0.005
#   0.3585 pruned  reg_weight=0.0 offset=6.0 sum_weight=100.0 lr=0.01
# * 0.4346         reg_weight=0.0 offset=4.0 sum_weight=100.0 lr=0.01
#   0.4333         reg_weight=0.0 offset=4.0 sum_weight=200.0 lr=0.01
- datasets: [wn18rr]
  models: [pairre]
  losses: [ll]
  settings: {reg_weight: 0.0, offset: 4.0, sum_weight: 100.0, lr: 0.01}

# valid MRR 0.4191, from 10 trials in 922 s
#   0.3879         reg_weight=0.0 tau=1.0 lr=0.01
#   0.4017         reg_weight=0.0 tau=1.5 lr=0.01
#   0.4148         reg_weight=0.0 tau=2.25 lr=0.01
# * 0.4191         reg_weight=0.0 tau=3.38 lr=0.01
#   0.4159         reg_weight=0.0 tau=5.07 lr=0.01
#   0.4105         reg_weight=0.0 tau=3.38 lr=0.02
#   0.3656 pruned  reg_weight=0.0 tau=3.38 lr=0.005
#   0.4193         reg_weight=0.0 tau=4.14 lr=0.01
#   0.4181         reg_weight=0.0 tau=2.76 lr=0.01
#   0.4191         reg_weight=0.0 tau=3.38 lr=0.0141
- datasets: [wn18rr]
  models: [pairre]
  losses: [rank]
  settings: {reg_weight: 0.0, tau: 3.38, lr: 0.01}

# valid MRR 0.4220, from 10 trials in 1798 s
#   0.4148         reg_weight=0.0 tau=1.5 sum_weight=10.0 lr=0.01
# * 0.4220         reg_weight=0.0 tau=2.25 sum_weight=10.0 lr=0.01
#   0.3713 pruned  reg_weight=0.0 tau=3.38 sum_weight=10.0 lr=0.01
#   0.3674 pruned  reg_weight=0.0 tau=2.25 sum_weight=40.0 lr=0.01
#   0.4183         reg_weight=0.0 tau=2.25 sum_weight=2.5 lr=0.01
#   0.4102         reg_weight=0.0 tau=2.25 sum_weight=10.0 lr=0.02
#   0.3612 pruned  reg_weight=0.0 tau=2.25 sum_weight=10.0 lr=0.005
#   0.4222         reg_weight=0.0 tau=2.76 sum_weight=10.0 lr=0.01
#   0.4190         reg_weight=0.0 tau=1.84 sum_weight=10.0 lr=0.01
#   0.4228         reg_weight=0.0 tau=2.25 sum_weight=20.0 lr=0.01
- datasets: [wn18rr]
  models: [pairre]
  losses: [rr]
  settings: {reg_weight: 0.0, tau: 2.25, sum_weight: 10.0, lr: 0.01}

# valid MRR 0.4363, from 10 trials in 931 s
#   0.4347         reg_weight=0.0 rho=0.5 tau=1.0 lr=0.01
#   0.4328         reg_weight=0.0 rho=2.0 tau=1.0 lr=0.01
#   0.4326         reg_weight=0.0 rho=-1.0 tau=1.0 lr=0.01
# * 0.4363         reg_weight=0.0 rho=0.5 tau=1.5 lr=0.01
#   0.3687 pruned  reg_weight=0.0 rho=0.5 tau=2.25 lr=0.01
#   0.4310         reg_weight=0.0 rho=0.5 tau=1.5 lr=0.02
#   0.3691 pruned  reg_weight=0.0 rho=0.5 tau=1.5 lr=0.005
#   0.4369         reg_weight=0.0 rho=1.25 tau=1.5 lr=0.01
#   0.4350         reg_weight=0.0 rho=-0.25 tau=1.5 lr=0.01
#   0.3815 pruned  reg_weight=0.0 rho=0.5 tau=1.84 lr=0.01
- datasets: [wn18rr]
  models: [pairre]
  losses: [crr]
  settings: {reg_weight: 0.0, rho: 0.5, tau: 1.5, lr: 0.01}

# valid MRR 0.4404, from 10 trials in 2437 s
#   0.4394         reg_weight=0.0 lr=0.01
#   0.4247         reg_weight=0.0 lr=0.02
#   0.3988 pruned  reg_weight=0.0 lr=0.005
#   0.4331         reg_weight=0.0 lr=0.0141
#   0.4393         reg_weight=0.0 lr=0.00707
#   0.4361         reg_weight=0.0 lr=0.0119
# * 0.4404         reg_weight=0.0 lr=0.00841
#   0.4396         reg_weight=0.0 lr=0.00917
#   0.4398         reg_weight=0.0 lr=0.00771
#   0.4405         reg_weight=0.0 lr=0.00878
- datasets: [wn18rr]
  models: [pairre]
  losses: [ce]
  settings: {reg_weight: 0.0, lr: 0.00841}

# valid MRR 0.4480, from 10 trials in 1681 s
#   0.4445         reg_weight=0.0 gamma=8.0 lr=0.005
#   0.4403         reg_weight=0.0 gamma=12.0 lr=0.005
#   0.4166 pruned  reg_weight=0.0 gamma=5.33 lr=0.005
#   0.4315         reg_weight=0.0 gamma=8.0 lr=0.01
#   0.4446         reg_weight=0.0 gamma=8.0 lr=0.0025
# * 0.4480         reg_weight=0.0 gamma=9.8 lr=0.005
#   0.4439         reg_weight=0.0 gamma=9.8 lr=0.00707
#   0.4485         reg_weight=0.0 gamma=9.8 lr=0.00354
#   0.4467         reg_weight=0.0 gamma=10.8 lr=0.005
#   0.4466         reg_weight=0.0 gamma=8.86 lr=0.005
- datasets: [wn18rr]
  models: [compounde]
  losses: [margin]
  settings: {reg_weight: 0.0, gamma: 9.8, lr: 0.005}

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

# valid MRR 0.4499, from 10 trials in 766 s
#   0.4363         reg_weight=0.0 tau=2.0 lr=0.005
#   0.4489         reg_weight=0.0 tau=3.0 lr=0.005
#   0.4415         reg_weight=0.0 tau=4.5 lr=0.005
#   0.4347         reg_weight=0.0 tau=3.0 lr=0.01
#   0.4438         reg_weight=0.0 tau=3.0 lr=0.0025
#   0.4472         reg_weight=0.0 tau=3.67 lr=0.005
#   0.4457         reg_weight=0.0 tau=2.45 lr=0.005
#   0.4451         reg_weight=0.0 tau=3.0 lr=0.00707
#   0.4485         reg_weight=0.0 tau=3.0 lr=0.00354
# * 0.4499         reg_weight=0.0 tau=3.32 lr=0.005
- datasets: [wn18rr]
  models: [compounde]
  losses: [rank]
  settings: {reg_weight: 0.0, tau: 3.32, lr: 0.005}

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

# valid MRR 0.4634, from 10 trials in 707 s
#   0.4534         reg_weight=0.0 rho=2.5 tau=1.0 lr=0.01
#   0.4434         reg_weight=0.0 rho=4.0 tau=1.0 lr=0.01
#   0.4553         reg_weight=0.0 rho=1.0 tau=1.0 lr=0.01
#   0.4486         reg_weight=0.0 rho=-0.5 tau=1.0 lr=0.01
#   0.4073 pruned  reg_weight=0.0 rho=1.0 tau=1.5 lr=0.01
#   0.4358         reg_weight=0.0 rho=1.0 tau=0.667 lr=0.01
#   0.4454         reg_weight=0.0 rho=1.0 tau=1.0 lr=0.02
# * 0.4634         reg_weight=0.0 rho=1.0 tau=1.0 lr=0.005
#   0.4432         reg_weight=0.0 rho=1.0 tau=1.0 lr=0.0025
#   0.4624         reg_weight=0.0 rho=1.75 tau=1.0 lr=0.005
- datasets: [wn18rr]
  models: [compounde]
  losses: [crr]
  settings: {reg_weight: 0.0, rho: 1.0, tau: 1.0, lr: 0.005}

# valid MRR 0.4628, from 10 trials in 1831 s
#   0.4617         reg_weight=0.0 lr=0.005
#   0.4608         reg_weight=0.0 lr=0.01
#   0.4304 pruned  reg_weight=0.0 lr=0.0025
#   0.4612         reg_weight=0.0 lr=0.00707
#   0.4515         reg_weight=0.0 lr=0.00354
#   0.4619         reg_weight=0.0 lr=0.00595
#   0.4566         reg_weight=0.0 lr=0.0042
# * 0.4628         reg_weight=0.0 lr=0.00545
#   0.4630         reg_weight=0.0 lr=0.00594
#   0.4620         reg_weight=0.0 lr=0.00569
- datasets: [wn18rr]
  models: [compounde]
  losses: [ce]
  settings: {reg_weight: 0.0, lr: 0.00545}

# valid MRR 0.2454, from 10 trials in 354 s
#   0.2420         reg_weight=0.02 rho=0.0 tau=1.5 lr=0.0015
#   0.2393         reg_weight=0.04 rho=0.0 tau=1.5 lr=0.0015
#   0.2421         reg_weight=0.01 rho=0.0 tau=1.5 lr=0.0015
#   0.2185 pruned  reg_weight=0.02 rho=1.5 tau=1.5 lr=0.0015
#   0.2392         reg_weight=0.02 rho=-1.5 tau=1.5 lr=0.0015
#   0.2377         reg_weight=0.02 rho=0.0 tau=2.25 lr=0.0015
#   0.1962 pruned  reg_weight=0.02 rho=0.0 tau=1.0 lr=0.0015
# * 0.2454         reg_weight=0.02 rho=0.0 tau=1.5 lr=0.003
#   0.2404         reg_weight=0.02 rho=0.0 tau=1.5 lr=0.006
#   0.2435         reg_weight=0.0283 rho=0.0 tau=1.5 lr=0.003
- datasets: [fb15k-237]
  models: [transe]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.02, rho: 0.0, tau: 1.5, lr: 0.003}

# valid MRR 0.2747, from 10 trials in 192 s
#   0.2721         reg_weight=0.001 rho=2.0 lr=0.007
#   0.2701         reg_weight=0.002 rho=2.0 lr=0.007
# * 0.2747         reg_weight=0.0005 rho=2.0 lr=0.007
#   0.2744         reg_weight=0.00025 rho=2.0 lr=0.007
#   0.2691         reg_weight=0.0005 rho=3.5 lr=0.007
#   0.2709         reg_weight=0.0005 rho=0.5 lr=0.007
#   0.2514 pruned  reg_weight=0.0005 rho=2.0 lr=0.014
#   0.2676         reg_weight=0.0005 rho=2.0 lr=0.0035
#   0.2743         reg_weight=0.000707 rho=2.0 lr=0.007
#   0.2748         reg_weight=0.000354 rho=2.0 lr=0.007
- datasets: [fb15k-237]
  models: [distmult]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.0005, rho: 2.0, lr: 0.007}

# valid MRR 0.2707, from 10 trials in 212 s
#   0.2685         reg_weight=0.001 rho=2.0 lr=0.007
#   0.2664         reg_weight=0.002 rho=2.0 lr=0.007
#   0.2681         reg_weight=0.0005 rho=2.0 lr=0.007
#   0.2682         reg_weight=0.001 rho=3.5 lr=0.007
#   0.2636         reg_weight=0.001 rho=0.5 lr=0.007
#   0.2387 pruned  reg_weight=0.001 rho=2.0 lr=0.014
#   0.2592         reg_weight=0.001 rho=2.0 lr=0.0035
#   0.2669         reg_weight=0.00141 rho=2.0 lr=0.007
#   0.2679         reg_weight=0.000707 rho=2.0 lr=0.007
# * 0.2707         reg_weight=0.001 rho=2.75 lr=0.007
- datasets: [fb15k-237]
  models: [complex]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.001, rho: 2.75, lr: 0.007}

# valid MRR 0.2690, from 10 trials in 208 s
#   0.2678         reg_weight=0.001 rho=2.0 lr=0.007
#   0.2653         reg_weight=0.002 rho=2.0 lr=0.007
#   0.2679         reg_weight=0.0005 rho=2.0 lr=0.007
# * 0.2690         reg_weight=0.001 rho=3.5 lr=0.007
#   0.2411 pruned  reg_weight=0.001 rho=5.0 lr=0.007
#   0.2687         reg_weight=0.001 rho=3.5 lr=0.014
#   0.2560         reg_weight=0.001 rho=3.5 lr=0.0035
#   0.2666         reg_weight=0.00141 rho=3.5 lr=0.007
#   0.2681         reg_weight=0.000707 rho=3.5 lr=0.007
#   0.2687         reg_weight=0.001 rho=4.25 lr=0.007
- datasets: [fb15k-237]
  models: [analogy]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.001, rho: 3.5, lr: 0.007}

# valid MRR 0.2539, from 10 trials in 202 s
#   0.2319         reg_weight=0.01 rho=2.0 lr=0.007
#   0.1905 pruned  reg_weight=0.02 rho=2.0 lr=0.007
#   0.2411         reg_weight=0.005 rho=2.0 lr=0.007
#   0.2455         reg_weight=0.0025 rho=2.0 lr=0.007
#   0.2494         reg_weight=0.00125 rho=2.0 lr=0.007
#   0.2502         reg_weight=0.000625 rho=2.0 lr=0.007
#   0.2463         reg_weight=0.00125 rho=3.5 lr=0.007
#   0.2475         reg_weight=0.00125 rho=0.5 lr=0.007
# * 0.2539         reg_weight=0.00125 rho=2.0 lr=0.014
#   0.2204 pruned  reg_weight=0.00125 rho=2.0 lr=0.028
- datasets: [fb15k-237]
  models: [simple]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.00125, rho: 2.0, lr: 0.014}

# valid MRR 0.2662, from 10 trials in 435 s
# * 0.2662         reg_weight=0.0025 rho=0.0 tau=0.22 lr=0.016
#   0.2615         reg_weight=0.005 rho=0.0 tau=0.22 lr=0.016
#   0.2633         reg_weight=0.00125 rho=0.0 tau=0.22 lr=0.016
#   0.1536 pruned  reg_weight=0.0025 rho=1.5 tau=0.22 lr=0.016
#   0.2049 pruned  reg_weight=0.0025 rho=-1.5 tau=0.22 lr=0.016
#   0.2621         reg_weight=0.0025 rho=0.0 tau=0.33 lr=0.016
#   0.2636         reg_weight=0.0025 rho=0.0 tau=0.147 lr=0.016
#   0.2607         reg_weight=0.0025 rho=0.0 tau=0.22 lr=0.032
#   0.2644         reg_weight=0.0025 rho=0.0 tau=0.22 lr=0.008
#   0.2642         reg_weight=0.00354 rho=0.0 tau=0.22 lr=0.016
- datasets: [fb15k-237]
  models: [pairre]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.0025, rho: 0.0, tau: 0.22, lr: 0.016}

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

# valid MRR 0.2427, from 10 trials in 966 s
#   0.2329         reg_weight=0.0 rho=0.0 tau=2.0 lr=0.05
#   0.2252         reg_weight=0.0 rho=1.5 tau=2.0 lr=0.05
#   0.2410         reg_weight=0.0 rho=-1.5 tau=2.0 lr=0.05
#   0.2387         reg_weight=0.0 rho=-3.0 tau=2.0 lr=0.05
#   0.2380         reg_weight=0.0 rho=-1.5 tau=3.0 lr=0.05
#   0.2321         reg_weight=0.0 rho=-1.5 tau=1.33 lr=0.05
#   0.2405         reg_weight=0.0 rho=-1.5 tau=2.0 lr=0.1
#   0.2323         reg_weight=0.0 rho=-1.5 tau=2.0 lr=0.025
#   0.2352         reg_weight=0.0 rho=-0.75 tau=2.0 lr=0.05
# * 0.2427         reg_weight=0.0 rho=-2.25 tau=2.0 lr=0.05
- datasets: [wn18rr]
  models: [transe]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.0, rho: -2.25, tau: 2.0, lr: 0.05}

# valid MRR 0.4147, from 10 trials in 212 s
#   0.4134         reg_weight=0.02 rho=0.5 lr=0.2
#   0.4073         reg_weight=0.04 rho=0.5 lr=0.2
# * 0.4147         reg_weight=0.01 rho=0.5 lr=0.2
#   0.4080         reg_weight=0.005 rho=0.5 lr=0.2
#   0.4108         reg_weight=0.01 rho=2.0 lr=0.2
#   0.4095         reg_weight=0.01 rho=-1.0 lr=0.2
#   0.4089         reg_weight=0.01 rho=0.5 lr=0.4
#   0.4136         reg_weight=0.01 rho=0.5 lr=0.1
#   0.4141         reg_weight=0.0141 rho=0.5 lr=0.2
#   0.4123         reg_weight=0.00707 rho=0.5 lr=0.2
- datasets: [wn18rr]
  models: [distmult]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.01, rho: 0.5, lr: 0.2}

# valid MRR 0.4422, from 10 trials in 318 s
# * 0.4422         reg_weight=0.02 rho=0.5 lr=0.2
#   0.4400         reg_weight=0.04 rho=0.5 lr=0.2
#   0.4368         reg_weight=0.01 rho=0.5 lr=0.2
#   0.4307         reg_weight=0.02 rho=2.0 lr=0.2
#   0.4310         reg_weight=0.02 rho=-1.0 lr=0.2
#   0.4430         reg_weight=0.02 rho=0.5 lr=0.4
#   0.4245         reg_weight=0.02 rho=0.5 lr=0.1
#   0.4391         reg_weight=0.0283 rho=0.5 lr=0.2
#   0.4392         reg_weight=0.0141 rho=0.5 lr=0.2
#   0.4408         reg_weight=0.02 rho=1.25 lr=0.2
- datasets: [wn18rr]
  models: [complex]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.02, rho: 0.5, lr: 0.2}

# valid MRR 0.4281, from 10 trials in 194 s
#   0.4210         reg_weight=0.02 rho=0.5 lr=0.2
# * 0.4281         reg_weight=0.04 rho=0.5 lr=0.2
#   0.3496 pruned  reg_weight=0.08 rho=0.5 lr=0.2
#   0.3869 pruned  reg_weight=0.04 rho=2.0 lr=0.2
#   0.4150         reg_weight=0.04 rho=-1.0 lr=0.2
#   0.4289         reg_weight=0.04 rho=0.5 lr=0.4
#   0.3808 pruned  reg_weight=0.04 rho=0.5 lr=0.1
#   0.4105         reg_weight=0.0566 rho=0.5 lr=0.2
#   0.4241         reg_weight=0.0283 rho=0.5 lr=0.2
#   0.4052         reg_weight=0.04 rho=1.25 lr=0.2
- datasets: [wn18rr]
  models: [analogy]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.04, rho: 0.5, lr: 0.2}

# valid MRR 0.4365, from 10 trials in 207 s
#   0.4304         reg_weight=0.01 rho=0.5 lr=0.2
#   0.4184         reg_weight=0.02 rho=0.5 lr=0.2
#   0.4252         reg_weight=0.005 rho=0.5 lr=0.2
#   0.4189         reg_weight=0.01 rho=2.0 lr=0.2
#   0.4146         reg_weight=0.01 rho=-1.0 lr=0.2
#   0.4349         reg_weight=0.01 rho=0.5 lr=0.4
#   0.4310         reg_weight=0.01 rho=0.5 lr=0.8
# * 0.4365         reg_weight=0.0141 rho=0.5 lr=0.4
#   0.4234         reg_weight=0.0199 rho=0.5 lr=0.4
#   0.4245         reg_weight=0.0141 rho=1.25 lr=0.4
- datasets: [wn18rr]
  models: [simple]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.0141, rho: 0.5, lr: 0.4}

# valid MRR 0.4184, from 10 trials in 2248 s
# * 0.4184         reg_weight=0.0 rho=0.0 tau=3.38 lr=0.01
#   0.4184         reg_weight=0.0 rho=1.5 tau=3.38 lr=0.01
#   0.4194         reg_weight=0.0 rho=-1.5 tau=3.38 lr=0.01
#   0.4154         reg_weight=0.0 rho=0.0 tau=5.07 lr=0.01
#   0.4146         reg_weight=0.0 rho=0.0 tau=2.25 lr=0.01
#   0.4104         reg_weight=0.0 rho=0.0 tau=3.38 lr=0.02
#   0.3652 pruned  reg_weight=0.0 rho=0.0 tau=3.38 lr=0.005
#   0.4185         reg_weight=0.0 rho=0.75 tau=3.38 lr=0.01
#   0.4186         reg_weight=0.0 rho=-0.75 tau=3.38 lr=0.01
#   0.4190         reg_weight=0.0 rho=0.0 tau=4.14 lr=0.01
- datasets: [wn18rr]
  models: [pairre]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.0, rho: 0.0, tau: 3.38, lr: 0.01}

# valid MRR 0.4488, from 10 trials in 1310 s
# * 0.4488         reg_weight=0.0 rho=0.0 tau=3.32 lr=0.005
#   0.4484         reg_weight=0.0 rho=1.5 tau=3.32 lr=0.005
#   0.4470         reg_weight=0.0 rho=-1.5 tau=3.32 lr=0.005
#   0.4391         reg_weight=0.0 rho=0.0 tau=4.98 lr=0.005
#   0.4404         reg_weight=0.0 rho=0.0 tau=2.21 lr=0.005
#   0.4327         reg_weight=0.0 rho=0.0 tau=3.32 lr=0.01
#   0.4458         reg_weight=0.0 rho=0.0 tau=3.32 lr=0.0025
#   0.4484         reg_weight=0.0 rho=0.75 tau=3.32 lr=0.005
#   0.4480         reg_weight=0.0 rho=-0.75 tau=3.32 lr=0.005
#   0.4452         reg_weight=0.0 rho=0.0 tau=4.07 lr=0.005
- datasets: [wn18rr]
  models: [compounde]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.0, rho: 0.0, tau: 3.32, lr: 0.005}

# valid MRR 0.3948, from 10 trials in 418 s
# * 0.3948         reg_weight=0.005 rho=3.0 lr=0.04
#   0.3855         reg_weight=0.01 rho=3.0 lr=0.04
#   0.3922         reg_weight=0.0025 rho=3.0 lr=0.04
#   0.3952         reg_weight=0.005 rho=4.5 lr=0.04
#   0.3854         reg_weight=0.005 rho=1.5 lr=0.04
#   0.3906         reg_weight=0.005 rho=3.0 lr=0.08
#   0.3667 pruned  reg_weight=0.005 rho=3.0 lr=0.02
#   0.3932         reg_weight=0.00707 rho=3.0 lr=0.04
#   0.3929         reg_weight=0.00354 rho=3.0 lr=0.04
#   0.3951         reg_weight=0.005 rho=3.75 lr=0.04
- datasets: [codex-s]
  models: [complex]
  losses: [crr]
  settings: {reg_weight: 0.005, rho: 3.0, lr: 0.04}

# valid MRR 0.7015, from 10 trials in 25 s
#   0.6863         reg_weight=0.005 rho=3.0 lr=0.04
#   0.6802         reg_weight=0.01 rho=3.0 lr=0.04
#   0.6953         reg_weight=0.0025 rho=3.0 lr=0.04
# * 0.7015         reg_weight=0.00125 rho=3.0 lr=0.04
#   0.6977         reg_weight=0.000625 rho=3.0 lr=0.04
#   0.6990         reg_weight=0.00125 rho=4.5 lr=0.04
#   0.6996         reg_weight=0.00125 rho=1.5 lr=0.04
#   0.7002         reg_weight=0.00125 rho=3.0 lr=0.08
#   0.6878         reg_weight=0.00125 rho=3.0 lr=0.02
#   0.6984         reg_weight=0.00177 rho=3.0 lr=0.04
- datasets: [umls]
  models: [complex]
  losses: [crr]
  settings: {reg_weight: 0.00125, rho: 3.0, lr: 0.04}

# valid MRR 0.7298, from 10 trials in 55 s
#   0.7229         reg_weight=0.005 rho=3.0 lr=0.04
#   0.7175         reg_weight=0.01 rho=3.0 lr=0.04
#   0.7287         reg_weight=0.0025 rho=3.0 lr=0.04
# * 0.7298         reg_weight=0.00125 rho=3.0 lr=0.04
#   0.7258         reg_weight=0.000625 rho=3.0 lr=0.04
#   0.7214         reg_weight=0.00125 rho=4.5 lr=0.04
#   0.7203         reg_weight=0.00125 rho=1.5 lr=0.04
#   0.7277         reg_weight=0.00125 rho=3.0 lr=0.08
#   0.7168         reg_weight=0.00125 rho=3.0 lr=0.02
#   0.7200         reg_weight=0.00177 rho=3.0 lr=0.04
- datasets: [kinships]
  models: [complex]
  losses: [crr]
  settings: {reg_weight: 0.00125, rho: 3.0, lr: 0.04}
