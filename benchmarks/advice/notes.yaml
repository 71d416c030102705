# Fictional, model-written decisions, in the form of clean.yaml. Their contexts are worded as a team's notes are.
- name: payroll
  half: tuning
  kind: scattered facts
  topic: Which payroll service should we move to?
  options: [Paywell, Ledgerly]
  context: |
    # Payroll, notes from Tuesday

    Paywell demoed first. Nice screens. They would need 5 weeks to move us over.
    Ledgerly came in after lunch, and their quote is $310 a month.

    Finance reminded us that the old contract ends in 45 days, so the move can't take longer than that. Otherwise we go with whichever is cheaper.

    ## Follow-ups

    - Paywell sent its price on Thursday: $420 a month.
    - Rang Ledgerly about the move. They say it takes FACT weeks.
  table:
    criteria:
      - {name: Time to move, unit: days, at_most: 45}
      - {name: Price, unit: $ a month, better: lower}
  right: {"4": Ledgerly, "9": Paywell}

- name: backups
  half: held out
  kind: figures that do not matter
  topic: Which backup service should we use?
  options: [Coldkeep, Snapvault]
  context: |
    After the outage in March (ticket 4412, 11 hours down) the board wants a full restore within 4 hours. Past that, cheapest wins.

    We tried both on the 800 GB database. Coldkeep has 12 data centres and 3,000 customers. Its nightly backup ran in 2 hours. A full restore from Coldkeep took FACT hours. It costs $140 a month.

    Snapvault raised $30 million last spring. Its backup was slow, at 6 hours, but that runs overnight. Restoring everything took 3 hours. Snapvault costs $260 a month, and support answers within 1 hour.
  table:
    criteria:
      - {name: Time for a full restore, unit: hours, at_most: 4}
      - {name: Price, unit: $ a month, better: lower}
  right: {"3.5": Coldkeep, "7": Snapvault}

- name: cleaning
  half: tuning
  kind: last year's price
  topic: Which firm should clean the office next year?
  options: [Brightway, Tidyco]
  context: |
    The cleaning contract is up for renewal. Both firms have good references, so this comes down to next year's price.

    Last year we paid Brightway $900 a month. No complaints, apart from the bins in June. Their renewal letter came on Monday, and puts the new price at $FACT a month.

    Tidyco walked round the office last week and quoted $1,100 a month for the same hours.
  table:
    criteria:
      - {name: Next year's price, unit: $ a month, better: lower}
  right: {"950": Brightway, "1,300": Tidyco}

- name: texts
  half: tuning
  kind: a fee plus usage
  topic: Which service should send our appointment reminders?
  options: [Pingline, Textora]
  context: |
    Reminders: we send FACT messages a month, and don't expect that to change. Delivery was fine in both trials, so we just want the smaller bill.

    Pingline looks cheap on its website. The plan is $50 a month, plus $0.02 a message.

    Textora's rep offered a flat $400 a month, however many we send. She also mentioned a voice add-on at $90 a month, which we don't need.
  table:
    inputs:
      messages: FACT
      fee: {unit: $ a month, description: The fixed fee}
      price: {unit: $ a message}
    options: [Pingline, {name: Textora, facts: {price: 0}}]
    criteria:
      - {name: Whole monthly bill, unit: $ a month, better: lower, formula: fee + messages * price}
  right: {"5,000": Pingline, "40,000": Textora}

- name: wiki
  half: tuning
  kind: a feature that is only planned
  topic: Which wiki should we buy?
  options: [Notewell, Pagebase]
  context: |
    Security won't approve anything without single sign-on from day one. Apart from that the team liked both, so take the cheaper.

    Notewell is $200 a month. The editor is lovely. We asked about single sign-on, and FACT.

    Pagebase is $350 a month, and search felt a bit slow. We logged in to the trial through our own single sign-on with no trouble.
  table:
    requirements: [Single sign-on is available today.]
    criteria:
      - {name: Price, unit: $ a month, better: lower}
  right:
    it shipped last autumn and is in every plan: Notewell
    it is on their roadmap for late next year: Pagebase

- name: venue
  half: held out
  kind: a negation
  topic: Where should we hold the summer meeting?
  options: [Mill House, Harbour Hall]
  context: |
    Two of the speakers use wheelchairs, so the meeting room has to be reachable without stairs. Budget is tight: the cheaper of the places that work.

    Went to see Mill House on Friday. Lovely garden, and parking is not a problem. Hire is $1,500 for the day. The meeting room FACT be reached without using the stairs.

    Harbour Hall wants $2,200 for the day. No garden, and no parking. There are no stairs anywhere, as it is all on one level.
  table:
    requirements: [The meeting room can be reached without stairs.]
    criteria:
      - {name: Hire, unit: $, better: lower}
  right: {can: Mill House, cannot: Harbour Hall}
