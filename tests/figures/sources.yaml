# Fictional, model-written sources with their right readings, written before the code that reads them.
# `seat` is a stand-in's value and quotation. `right` is the cell's value, and `line` where it stands.
# Unless an entry says otherwise, the file is notes.md, the options are Alder and Birch, and the cell is Alder's Cost.

# After a pronoun
- {unit: $ a month, seat: ["$450", "It costs $450 a month"], right: 450, line: 1,
   text: "Alder is a hosted helpdesk. It costs $450 a month, including support.\n\nBirch is self-hosted. It costs $120 a month."}
- {unit: $ a year, seat: ["$1,200/month", "They quoted $1,200/month"], right: 14400, line: 2,
   text: "We spoke to Alder on 3 March.\nThey quoted $1,200/month for the whole team.\n\nBirch has not replied."}
- {row: Time to set up, unit: days, seat: ["3 weeks", "Their onboarding takes 3 weeks"], right: 21, line: 1,
   text: "Alder came across well in the demo. Their onboarding takes 3 weeks. Birch was less polished, and needs 10 days."}
- {option: Birch, unit: $ a month, seat: ["95", "The price is $95 per month"], right: 95, line: 1,
   text: "Alder has the better editor. Birch has the better API. The price is $95 per month, and there is no contract."}
- {row: Uptime, unit: "%", seat: ["99.95%", "It guarantees 99.95% uptime"], right: 99.95, line: 1,
   text: "- Alder runs in three regions. It guarantees 99.95% uptime.\n- Birch runs in one. It guarantees 99.5% uptime."}
- {row: Latency, unit: ms, seat: ["42 ms", "its p95 latency was 42 ms"], right: 42, line: 2,
   text: "We load-tested Alder last Tuesday with production traffic, and\nits p95 latency was 42 ms.\n\nWe did not get to Birch."}
- {options: [Amazon SQS, Postgres queue], option: Amazon SQS, unit: $ a month, seat: ["$2", "would cost us $2 a month"], right: 2, line: 1,
   text: "SQS is fully managed. At our volume it would cost us $2 a month.\n\nThe Postgres queue needs a bigger instance, at $30 a month."}
- {unit: £ a year, seat: ["£7,800", "This comes to £7,800 per annum"], right: 7800, line: 1,
   text: "Alder sent a revised offer on Friday. This comes to £7,800 per annum, excluding VAT."}

# Under a heading
- {unit: $ a month, seat: ["$299", "Price: $299/mo"], right: 299, line: 5,
   text: "# Vendors\n\n## Alder\n\n- Price: $299/mo\n- Support: email\n\n## Birch\n\n- Price: $349/mo\n- Support: phone"}
- {option: Birch, unit: $ a year, seat: ["349 * 12", "Price: $349/mo"], right: 4188, line: 7,
   text: "## Alder\n\n- Price: $299/mo\n\n## Birch\n\n- Price: $349/mo"}
- {unit: $ a year, seat: ["$900", "The monthly fee is $900"], right: 10800, line: 5,
   text: "## Alder\n\n### Commercials\n\nThe monthly fee is $900. Invoices are due within 30 days."}
- {unit: $ a year, seat: ["640", "Alder: $640"], right: 7680, line: 3,
   text: "## Monthly cost\n\n- Alder: $640\n- Birch: $710"}
- {row: Storage, unit: GB, seat: ["2 TB", "2 TB of storage"], right: 2000, line: 3,
   text: "**Alder**\n- Unlimited projects\n- 2 TB of storage\n\n**Birch**\n- 10 projects\n- 500 GB of storage"}
- {file: quotes.txt, unit: € a month, seat: ["€780", "Subscription: €780 per month"], right: 780, line: 4,
   text: "ALDER SYSTEMS\n\nQuote ref 2291\nSubscription: €780 per month\nSetup: €1,500 one-off\n\nBIRCH LTD\n\nSubscription: €690 per month"}
- {row: Setup fee, unit: $, seat: ["$2,500", "One-time setup fee: $2,500"], right: 2500, line: 4,
   text: "Alder's offer:\n\n- Platform: $800 a month\n- One-time setup fee: $2,500\n\nBirch's offer:\n\n- Platform: $950 a month"}
- {row: Notice period, unit: days, seat: ["60", "on 60 days' written notice"], right: 60, line: 5,
   text: "# Alder master agreement\n\n## 9. Termination\n\nEither party may terminate this Agreement on sixty (60) days' written notice."}
- {option: Birch, unit: $ a month, seat: ["410", "Hosting is $410 a month"], right: 410, line: 4,
   text: "- Alder\n  - Hosting is $380 a month\n- Birch\n  - Hosting is $410 a month"}
- {file: deck.pptx, unit: $ a year, seat: ["$18k", "Annual licence $18k"], right: 18000, line: 3,
   text: "## Slide 4: Alder\n\nAnnual licence $18k\n\n## Slide 5: Birch\n\nAnnual licence $22k"}

# In a table with options as rows
- {file: prices.csv, unit: $ a year, seat: ["900", "Alder,$900"], right: 10800, line: 2,
   text: "Vendor,Cost per month,Seats included\nAlder,$900,25\nBirch,\"$1,150\",40"}
- {file: prices.csv, option: Birch, unit: $ a month, seat: ["$1,150", "Birch, $1,150, 40"], right: 1150, line: 3,
   text: "Vendor,Cost per month,Seats included\nAlder,$900,25\nBirch,\"$1,150\",40"}
- {unit: $ a month, seat: ["240", "| Alder | 240 | 99.9 |"], right: 240, line: 3,
   text: "| Provider | Price (USD/month) | SLA (%) |\n|---|---|---|\n| Alder | 240 | 99.9 |\n| Birch | 310 | 99.99 |"}
- {option: Birch, row: Availability, unit: "%", seat: ["99.99", "Birch 310 99.99"], right: 99.99, line: 4,
   text: "| Provider | Price (USD/month) | SLA (%) |\n|---|---|---|\n| Alder | 240 | 99.9 |\n| Birch | 310 | 99.99 |"}
- {file: preise.csv, unit: € a month, seat: ["1249.50", "Alder;1.249,50"], right: 1249.5, line: 2,
   text: "Vendor;Monthly price (EUR);Term\nAlder;1.249,50;12 months\nBirch;980,00;24 months"}
- {row: Lead time, unit: days, seat: ["6 weeks", "Alder Works | $8,000 | 6 weeks"], options: [Alder Works, Birch Studio], option: Alder Works, right: 42, line: 3,
   text: "| Agency | Fixed price | Lead time |\n| --- | --- | --- |\n| Alder Works | $8,000 | 6 weeks |\n| Birch Studio | $12,000 | 20 days |"}
- {file: costs.xlsx, unit: $ a year, seat: ["$14,400", "Alder | $14,400"], right: 14400, line: 7,
   text: "## Sheet: Quotes\n\n| Row | A | B | C |\n| --- | --- | --- | --- |\n| 1 | Quotes received in May |  |  |\n| 3 | Supplier | Annual fee | Onboarding |\n| 4 | Alder | $14,400 | $2,000 |\n| 5 | Birch | $16,900 | $0 |"}
- {row: Setup fee, unit: $, seat: ["500", "Alder | $500 | $500"], right: 500, line: 3,
   text: "| Tool | Monthly | Setup fee |\n|---|---|---|\n| **Alder** | $500 | $500 |\n| **Birch** | $650 | none |"}
- {file: bench.tsv, row: Throughput, unit: requests a second, seat: ["12,400", "Alder 12400 8.1"], right: 12400, line: 2,
   text: "system\trequests_per_second\tp99_ms\nalder\t12400\t8.1\nbirch\t9100\t5.6"}
- {file: bench.tsv, option: Birch, row: p99 latency, unit: ms, seat: ["5.6", "birch 9100 5.6"], right: 5.6, line: 3,
   text: "system\trequests_per_second\tp99_ms\nalder\t12400\t8.1\nbirch\t9100\t5.6"}

# In a table with options as columns
- {option: Birch, unit: $ a month, seat: ["$89", "Monthly price | $49 | $89"], right: 89, line: 3,
   text: "| | Alder | Birch |\n|---|---|---|\n| Monthly price | $49 | $89 |\n| Users | 5 | 20 |"}
- {row: Users included, unit: users, seat: ["5", "Users | 5 | 20"], right: 5, line: 4,
   text: "| | Alder | Birch |\n|---|---|---|\n| Monthly price | $49 | $89 |\n| Users | 5 | 20 |"}
- {file: compare.csv, unit: € a year, seat: ["5400", "Licence (€ per year),5400,6100"], right: 5400, line: 2,
   text: "Item,Alder,Birch\nLicence (€ per year),5400,6100\nTraining days,2,3"}
- {option: Birch, row: Time to restore, unit: hours, seat: ["90 min", "Restore time 4 h 90 min"], right: 1.5, line: 4,
   text: "| Measure | Alder | Birch |\n|:--|--:|--:|\n| Backup time | 20 min | 35 min |\n| Restore time | 4 h | 90 min |"}
- {file: review.docx, unit: $ a year, seat: ["$3,000 per quarter", "Support | $3,000 per quarter"], row: Support cost, right: 12000, line: 4,
   text: "| Feature | Alder Enterprise | Birch Business |\n| --- | --- | --- |\n| SSO | Yes | Yes |\n| Support | $3,000 per quarter | Included |"}
- {row: Bandwidth, unit: MB/s, seat: ["800 Mb/s", "Bandwidth | 800 Mb/s"], right: 100, line: 3,
   text: "| Spec | Alder | Birch |\n|---|---|---|\n| Bandwidth | 800 Mb/s | 1 Gbps |"}

# In thousands, or millions
- {row: Total cost, unit: $, seat: ["90", "Alder | 90"], right: 90000, line: 5,
   text: "In thousands of $\n\n| Option | Total cost |\n|---|---|\n| Alder | 90 |\n| Birch | 40 |"}
- {option: Birch, row: Total cost, unit: $, seat: ["$40 thousand", "Birch | 40"], right: 40000, line: 6,
   text: "Three-year view (in thousands of dollars):\n\n| Option | Total cost |\n|---|---|\n| Alder | 90 |\n| Birch | 40 |"}
- {file: budget.csv, unit: $ a year, seat: ["125", "Alder,125"], right: 125000, line: 2,
   text: "Option,Annual cost ($000)\nAlder,125\nBirch,210"}
- {row: Revenue, unit: $ a year, seat: ["$5MM", "brings in $5MM a year"], right: 5000000, line: 1,
   text: "The Alder channel brings in $5MM a year."}
- {row: Capital cost, unit: €, seat: ["2.4", "Capex (€m) | 2.4 | 3.1"], right: 2400000, line: 3,
   text: "| | Alder | Birch |\n|---|---|---|\n| Capex (€m) | 2.4 | 3.1 |"}
- {unit: $k a year, seat: ["$48,000", "Alder is $48,000 per year"], right: 48, line: 1,
   text: "Alder is $48,000 per year on a two-year term."}

# By the quarter, and other periods
- {unit: $ a year, seat: ["$2,000", "Alder charges $2,000 a quarter"], right: 8000, line: 1,
   text: "Alder charges $2,000 a quarter. Birch charges $700 a month."}
- {unit: $ a month, seat: ["4500 / 3", "The quarterly retainer is $4,500"], right: 1500, line: 3,
   text: "## Alder\n\nThe quarterly retainer is $4,500, payable in advance."}
- {unit: £ a month, seat: ["£36,000 p.a.", "Rent: £36,000 p.a."], right: 3000, line: 2,
   text: "Alder House, second floor\nRent: £36,000 p.a.\nAvailable from June"}
- {unit: $ a year, seat: ["$1,800", "$1,800 every six months"], right: 3600, line: 1,
   text: "Alder services the lifts for $1,800 every six months."}
- {unit: $ a month, seat: ["$79/month", "Alder: $79/month, billed annually"], right: 79, line: 1,
   text: "Alder: $79/month, billed annually.\nBirch: $99/month, billed monthly."}

# As "free"
- {unit: $ a month, seat: ["0", "It is free"], right: 0, line: 1,
   text: "Alder is open source. It is free. Birch costs $30 a month."}
- {row: Setup fee, unit: $, seat: ["$0", "There is no setup fee"], right: 0, line: 3,
   text: "## Alder\n\nThere is no setup fee. The subscription is $200 a month."}
- {unit: $ a year, seat: ["free", "Alder | Free"], right: 0, line: 3,
   text: "| Tool | Price |\n|---|---|\n| Alder | Free |\n| Birch | $12/mo |"}
- {options: [Managed Redis, In-process cache], option: In-process cache, unit: $ a month, seat: ["0", "An in-process cache costs nothing"], right: 0, line: 2,
   text: "- Managed Redis costs $310 a month and adds 1 ms to each read.\n- An in-process cache costs nothing, but needs an invalidation bus."}

# In a file for each vendor
- {unit: $ a month, seat: ["$520", "Total: $520 per month"], right: 520, line: 3, at: quotes/alder.md,
   files: {quotes/birch.md: "Thanks for your interest.\n\nTotal: $520 per month", quotes/alder.md: "Dear Sam,\n\nTotal: $520 per month"}}
- {option: Birch, unit: $ a year, seat: ["USD 9,600", "annual subscription fee of USD 9,600"], right: 9600, line: 4, at: birch/order-form.pdf,
   files: {birch/order-form.pdf: "## Page 1\n\n3. Fees. Customer shall pay an annual subscription\nfee of USD 9,600, net 30.", alder/order-form.pdf: "## Page 1\n\nThe annual fee is USD 11,000."}}
- {row: Response time, unit: hours, seat: ["4", "We respond to critical tickets within 4 hours"], right: 4, line: 1, at: q1.txt, own: {q1.txt: Alder, q2.txt: Birch},
   files: {q1.txt: "We respond to critical tickets within 4 hours.", q2.txt: "We respond to critical tickets within 1 hour."}}
- {unit: $ a month, seat: ["310", "price_per_month: 310"], right: 310, line: 3, at: vendors/alder.yaml,
   files: {vendors/alder.yaml: "plan:\n  name: Team\n  usd_per_month: 310", vendors/birch.yaml: "plan:\n  name: Team\n  usd_per_month: 280"}}
- {row: Bill for our team, unit: $ a month, seat: ["15 * 40", "$15 per user per month"], right: 600, line: 1, at: Alder_Quote_2026.txt,
   files: {team.md: "We have 40 users, all in one office.", Alder_Quote_2026.txt: "Business plan: $15 per user per month."}}

# Two options in one sentence
- {option: Birch, unit: $ a month, seat: ["$260", "Birch costs $260 a month"], right: 260, line: 1,
   text: "Alder costs $180 a month, while Birch costs $260 a month."}
- {unit: $ a year, seat: ["$12,000", "$12,000 a year for Alder"], right: 12000, line: 1,
   text: "The quotes came in at $12,000 a year for Alder and $15,500 a year for Birch."}
- {option: Birch, row: Build time, unit: minutes, seat: ["11", "Birch 11 minutes"], right: 11, line: 1,
   text: "On our monorepo Alder took 7 minutes and Birch 11 minutes."}
- {option: Birch, unit: $ a month, seat: ["55", "Birch ($55/month)"], right: 55, line: 1,
   text: "We shortlisted Alder ($40/month) and Birch ($55/month)."}

# Options that are no names, and sums
- {options: [Build it ourselves, Buy Alder], option: Build it ourselves, row: Time to launch, unit: weeks, seat: ["10 weeks", "would take about 10 weeks"], right: 10, line: 1,
   text: "Writing our own would take about 10 weeks.\n\nAlder could be live in 2 weeks."}
- {row: First-year cost, unit: $, seat: ["(600 * 12) + 1500", "Alder is $600 a month, plus a one-time fee of $1,500"], right: 8700, line: 1,
   text: "Alder is $600 a month, plus a one-time fee of $1,500."}
