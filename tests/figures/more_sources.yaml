# Thirty more model-written sources, in the form of sources.yaml. They were written after the code,
# which read 24 of them at first try and none wrongly.

- {unit: $ a month, seat: ["$1,850", "Alder came back with $1,850/mo all in"], right: 1850, line: 3,
   text: "Call notes, 12 May (Priya, Tom)\n\nAlder came back with $1,850/mo all in. Birch still owes us a number."}
- {unit: $ a year, seat: ["24000", "Total Annual Contract Value $24,000.00"], right: 24000, line: 6, file: alder-quote.pdf,
   text: "## Page 1\n\nQUOTATION No. 20417\nValid until 30 June\n\nTotal Annual Contract Value $24,000.00"}
- {unit: € a month, seat: ["€59", "€59 / month"], right: 59, line: 3,
   text: "### Alder Team\n\n**€59** / month\n\nEverything in Starter, and audit logs.\n\n### Birch Team\n\n**€75** / month"}
- {unit: $ a month, row: Total bill, seat: ["8 * 120", "$8 per active user/month"], right: 960, line: 3,
   text: "Headcount is 120 people.\n\nAlder: $8 per active user/month (billed yearly)."}
- {unit: hours, row: Recovery time, seat: ["2", "RTO of 2 hours"], right: 2, line: 1,
   text: "Alder commits to an RTO of 2 hours in writing."}
- {unit: minutes, row: CI run time, seat: ["14", "the full suite finished in 14 min"], right: 14, line: 1,
   text: "With Alder the full suite finished in 14 min on 4 workers. With Birch it was 23 min."}
- {unit: $, row: Implementation cost, seat: ["$35K", "a fixed fee of $35K"], right: 35000, line: 2, file: alder.eml,
   text: "Hi Jo,\nAs discussed, we can deliver the implementation for a fixed fee of $35K, with half due at signing.\nBest, Lee"}
- {unit: $ a year, seat: ["3100", "Alder,Pro,3100,USD,Quarterly"], right: 12400, line: 2, file: vendors.csv,
   text: "Name,Plan,Amount,Currency,Billing frequency\nAlder,Pro,3100,USD,Quarterly\nBirch,Plus,990,USD,Monthly"}
- {unit: GB, row: Memory, seat: ["64", "RAM (GB) | 64 | 32"], right: 64, line: 4,
   text: "| Spec | Alder | Birch |\n|---|---|---|\n| vCPUs | 16 | 8 |\n| RAM (GB) | 64 | 32 |"}
- {unit: "%", row: Transaction fee, seat: ["1.9%", "takes 1.9% of each payment"], right: 1.9, line: 1,
   text: "Alder takes 1.9% of each payment, where Birch takes 2.4%."}
- {unit: weeks, row: Delivery time, seat: ["6-8 weeks", "Lead time is currently 6–8 weeks"], right: [6, 8], line: 2,
   text: "# Alder\nLead time is currently 6–8 weeks from order."}
- {unit: £ a year, seat: ["£450", "£450 + VAT per month"], right: 5400, line: 1,
   text: "Alder's managed service is £450 + VAT per month."}
- {unit: $ a month, seat: ["0.023 * 5000", "$0.023 per GB-month"], right: 115, line: 3, row: Storage bill,
   text: "We store 5,000 GB.\n\nAlder lists standard storage at $0.023 per GB-month."}
- {unit: $ a month, seat: ["2 * 30", "$2 per million requests"], right: 60, line: 1,
   text: "Alder charges $2 per million requests.\n\nWe serve 30 million requests a month."}
- {unit: days, row: Backup retention, seat: ["35", "35-day retention"], right: 35, line: 1,
   text: "Alder comes with daily backups and 35-day retention."}
- {unit: jobs a second, row: Capacity, seat: ["1,200", "sustained 1,200 jobs/sec"], right: 1200, line: 1,
   text: "In the soak test, Alder sustained 1,200 jobs/sec without errors; Birch managed 800 jobs/sec."}
- {unit: $ a year, option: Birch, seat: ["$96k", "$96k/yr with Birch"], right: 96000, line: 1,
   text: "Bottom line: $120k/yr with Alder vs. $96k/yr with Birch."}
- {unit: $, row: Three-year total, seat: ["412", "3-yr TCO | 412"], right: 412000, line: 6,
   text: "Table 2. Costs, US$ thousands\n\n| | Alder | Birch |\n|---|---|---|\n| Year 1 | 180 | 150 |\n| 3-yr TCO | 412 | 455 |"}
- {unit: CHF a month, seat: ["2400", "CHF 2'400 per month"], right: 2400, line: 1,
   text: "Alder Treuhand offers the payroll service for CHF 2'400 per month."}
- {unit: $ a month, options: [Stay on Heroku, Move to Fly.io], option: Stay on Heroku, seat: ["$2,300", "Our Heroku bill averages $2,300 a month"], right: 2300, line: 1,
   text: "Our Heroku bill averages $2,300 a month. The same footprint on Fly.io prices out at $900 a month."}
- {unit: working days, row: Effort, options: [Rewrite, Patch], option: Patch, seat: ["5", "The patch is 5 working days"], right: 5, line: 1,
   text: "The patch is 5 working days of effort. A rewrite is closer to 40 working days."}
- {unit: $ a month, seat: ["199", "the Growth plan, which is $199 a month"], right: 199, line: 1,
   text: "For Alder we would need the Growth plan, which is $199 a month and includes 10 seats."}
- {unit: ms, row: Cold start, seat: ["0.35 s", "cold_start_s: 0.35"], right: 350, line: 2, file: results.yaml,
   text: "alder:\n  cold_start_s: 0.35\nbirch:\n  cold_start_s: 1.2"}
- {unit: $ a month, seat: ["75", "\"monthly_price_usd\": 75"], right: 75, line: 2, file: plans.json,
   text: "[\n  {\"vendor\": \"Alder\", \"monthly_price_usd\": 75, \"seats\": 5},\n  {\"vendor\": \"Birch\", \"monthly_price_usd\": 60, \"seats\": 3}\n]"}
- {unit: months, row: Minimum term, seat: ["24", "The Initial Term is twenty-four (24) months"], right: 24, line: 1, file: alder/msa.docx,
   text: "4.1 Term. The Initial Term is twenty-four (24) months from the Effective Date."}
- {unit: $ a year, seat: ["$0", "Alder is free and open source"], right: 0, line: 1, row: Licence cost,
   text: "Alder is free and open source (Apache 2.0). Birch is $4,800 a year."}
- {unit: $ a month, seat: ["$640", "works out to $640/month"], right: 640, line: 2,
   text: "Alder\n  Billed annually at $7,680, which works out to $640/month."}
- {unit: kWh a year, row: Energy use, seat: ["310", "uses 310 kWh per year"], right: 310, line: 1,
   text: "The Alder 200 uses 310 kWh per year, according to its label."}
- {unit: $ a month, seat: ["1100", "Q: What does it cost? A: $1,100 per month"], right: 1100, line: 4,
   text: "## Alder: answers to our questionnaire\n\nQ: What does it cost?\nA: $1,100 per month, with no minimum term."}
- {unit: $ a year, row: Rent, seat: ["42 * 3000", "$42 per square foot per year"], right: 126000, line: 1,
   text: "Alder Tower has 3,000 square feet on the fifth floor, and asks $42 per square foot per year."}
- {unit: days, row: Time to move, seat: ["35 days", "5 weeks"], right: 35, line: 1,
   text: "Alder demoed first. Nice screens. They would need 5 weeks to move us over."}
- {unit: $ a month, seat: ["$350", "Alder is $350 a month"], right: 350, line: 1,
   text: "Alder is $350 a month, and search felt a bit slow."}
