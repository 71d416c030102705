# Fictional, model-written decisions. Each has one right answer, and one changed fact changes it.
# FACT stands for that fact. The context alone settles the question; `table` only restates it as spec keys.
# A sum is a formula there. The seats read every price, and `facts` only say which parts an option does not have.
# Prompts are tuned on the `tuning` half alone.
- name: cache
  half: tuning
  kind: limit
  topic: Which cache should hold our prices?
  options: [Redis, In-process cache]
  context: |
    A lookup must take at most FACT ms. Of the caches that are fast enough, we want the cheaper.
    Redis takes 1.2 ms a lookup and costs $40 a month.
    The in-process cache takes 0.05 ms a lookup and costs $150 a month.
  table:
    criteria:
      - {name: Lookup time, unit: ms, at_most: FACT}
      - {name: Cost, unit: $ a month, better: lower}
  right: {"2": Redis, "0.3": In-process cache}

- name: helpdesk
  half: tuning
  kind: sum
  topic: Which helpdesk should we buy?
  options: [Deskly, Helpmate]
  context: |
    We have FACT agents. Both helpdesks do all that we need, so we want the lower monthly bill.
    Deskly costs $15 a month for each agent.
    Helpmate costs a flat $500 a month, for any number of agents.
  table:
    inputs:
      agents: FACT
      price: {unit: $ per agent per month, description: The price for each agent}
      fee: {unit: $ a month, description: The flat fee}
    options: [{name: Deskly, facts: {fee: 0}}, {name: Helpmate, facts: {price: 0}}]
    criteria:
      - {name: Bill for all our agents, unit: $ a month, better: lower, formula: fee + agents * price}
  right: {"20": Deskly, "60": Helpmate}

- name: storage
  half: tuning
  kind: yes or no
  topic: Where should we store customer records?
  options: [Vaultwise, Boxfield]
  context: |
    Customer records must be stored in the EU. Of the services that do so, we want the cheaper.
    Vaultwise costs $80 a month and stores data only in Germany.
    Boxfield costs $30 a month and stores data only in FACT.
  table:
    requirements: [Records are stored in the EU.]
    criteria:
      - {name: Cost, unit: $ a month, better: lower}
  right: {France: Boxfield, the United States: Vaultwise}

- name: agency
  half: held out
  kind: limit
  topic: Which agency should build our website?
  options: [Birch Studio, Alder Works]
  context: |
    The site must be ready within 30 days. Of the agencies that are in time, we want the cheaper.
    Birch Studio needs 20 days and charges $12,000.
    Alder Works needs FACT weeks and charges $8,000.
  table:
    criteria:
      - {name: Time to build, unit: days, at_most: 30}
      - {name: Price, unit: $, better: lower}
  right: {"3": Alder Works, "6": Birch Studio}

- name: printer
  half: held out
  kind: sum
  topic: Should we buy or lease the printer?
  options: [Buy, Lease]
  context: |
    We need a printer for 12 months, and it is worth nothing afterwards. We want the lower total cost.
    To buy costs $900 for the printer plus $100 for delivery.
    To lease costs $FACT a month, with free delivery.
  table:
    inputs:
      months: 12
      price: {unit: $, description: The printer itself}
      delivery: {unit: $}
      rent: {unit: $ a month}
    options: [{name: Buy, facts: {rent: 0}}, {name: Lease, facts: {price: 0}}]
    criteria:
      - {name: Total cost for 12 months, unit: $, better: lower, formula: price + delivery + months * rent}
  right: {"60": Lease, "120": Buy}

- name: inspections
  half: held out
  kind: yes or no
  topic: Which app should our tunnel inspectors use?
  options: [Formlet, Checkwell]
  context: |
    The app must work with no network. Of the apps that do so, we want the cheaper.
    Formlet costs $50 a month, and FACT.
    Checkwell costs $90 a month, and works offline.
  table:
    requirements: [The app works with no network.]
    criteria:
      - {name: Cost, unit: $ a month, better: lower}
  right:
    runs fully offline: Formlet
    needs a connection to open a form: Checkwell
