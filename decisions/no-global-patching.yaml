title: vcrpy lays out the exchanges, and patches nothing
topic: How do a debate's HTTP exchanges get into its cassette?
protocol: none
options: [We hand them to vcrpy, vcrpy intercepts them]
decided:
  choice: We hand them to vcrpy
  by: the debatespec project
  why: Its patch is for the whole process, so debates that record side by side would get each other's replies.
applies_to: [/debatespec/]
rules:
  - {forbid: use_cassette(, why: It patches httpx for every debate in the process.}
  - {require: vcr, in: /debatespec/recording/store/writer.py}
