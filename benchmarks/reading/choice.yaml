# The cells of the benchmark, by their ids in the development split of ContractNLI (Koreeda and Manning 2021; CC BY 4.0).
# The statements are the eight whose labels vary most (by entropy) over all 61 agreements.
# The agreements are the twelve shortest, dealt in turn from the shortest, which is held out.
# Prompts are tuned on the `tuning` half alone.
statements: [nda-1, nda-20, nda-7, nda-17, nda-16, nda-2, nda-10, nda-15]
agreements:
  held out: [456, 488, 482, 82, 44, 70]
  tuning: [71, 15, 14, 39, 29, 45]
