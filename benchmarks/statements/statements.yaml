# Fictional, model-written and model-labelled. Each passage has two statements that it supports, and two that it
# does not: they contradict it, overstate it, give it to another option or have no ground in it.
# No prompt is tuned on them.
- passage: Celery has retries and scheduling built in. It needs a Redis server, which we do not run today.
  supported: [Celery can retry a failed job without extra code., Celery would add a server for us to run.]
  unsupported: [We already run the Redis server that Celery needs., Celery can save jobs in the order's transaction.]
- passage: Playwright runs tests in Chromium, Firefox and WebKit. Nobody on the team has used it yet.
  supported: [Playwright covers three browser engines., Playwright is new to the team.]
  unsupported: [Playwright is already one of our dependencies., The team has long experience of Playwright.]
- passage: Alder stores data in Frankfurt. Birch stores it in Virginia, and has no European region.
  supported: [Alder keeps data in Germany., Birch cannot keep data in Europe.]
  unsupported: [Birch stores data in Frankfurt., Alder encrypts data at rest.]
- passage: Single sign-on is on Notewell's roadmap for next year. For now, everyone has a password.
  supported: [Notewell does not have single sign-on yet., Notewell plans to add single sign-on.]
  unsupported: [Notewell offers single sign-on today., Notewell requires two-factor codes.]
- passage: The lease can be ended with 90 days' notice, but not during the first year.
  supported: [We are bound to the lease for the first year., Ending the lease takes notice.]
  unsupported: [We can end the lease at any time., The rent is fixed for the first year.]
- passage: Support answers by e-mail on working days. Phone support is only in the Enterprise plan.
  supported: [Phone support needs the Enterprise plan., Support can be reached by e-mail.]
  unsupported: [Every plan includes phone support., Support is staffed around the clock.]
- passage: In the March outage, the queue lost 312 invoice jobs, which staff re-entered by hand.
  supported: [Invoice jobs were lost in an outage., Staff had to enter lost jobs again.]
  unsupported: [The queue recovered its jobs automatically., Customers left because of the outage.]
- passage: "Vendor: Kestrel; Price: $20 per user per month; Contract: yearly; Free trial: none"
  supported: [Kestrel charges for each user., Kestrel has no free trial.]
  unsupported: [Kestrel can be tried for free., Kestrel charges one flat fee for any number of users.]
- passage: Moving to one repository would let a change to the API and its clients land in one commit. Builds would be slower until we add caching.
  supported: [One repository lets the API and its clients change together., One repository would slow builds at first.]
  unsupported: [One repository would speed up builds at once., One repository would cut the hosting bill.]
- passage: Formlet needs a connection to open a form. Checkwell works offline and syncs later.
  supported: [Checkwell can be used with no network., Formlet cannot open a form offline.]
  unsupported: [Formlet works offline., Checkwell is easier to learn than Formlet.]
- passage: The auditors found no serious faults, but asked us to rotate keys more often.
  supported: [The audit found nothing serious., The auditors want keys changed more often.]
  unsupported: [The audit found serious faults., The auditors asked for no changes.]
- passage: Version 1 of the API still serves 40 customers, two of whom have contracts that guarantee it until June.
  supported: [Some customers still use version 1., Contracts oblige us to keep version 1 until June.]
  unsupported: [Nobody uses version 1 any more., All customers of version 1 have agreed to move.]
- passage: The library is under the AGPL. Its maintainer sells a commercial licence, and is its only regular contributor.
  supported: [A commercial licence can be bought for the library., The library depends on one person.]
  unsupported: [The library is under the MIT licence., The library has a large team of contributors.]
- passage: An in-process cache is lost at every deploy, and each server holds its own copy of the prices.
  supported: [A deploy empties the in-process cache., The servers do not share an in-process cache.]
  unsupported: [The in-process cache survives restarts., The in-process cache has passed our load test.]
- passage: Harbour Hall is all on one level. It has no parking, though the station is a short walk away.
  supported: [Harbour Hall can be reached by train., Guests cannot park at Harbour Hall.]
  unsupported: [Harbour Hall has its own car park., Harbour Hall includes catering.]
- passage: Our trial of Textora covered the UK only. Delivery elsewhere has not been tested.
  supported: [We tried Textora in the UK., Textora is untested outside the UK.]
  unsupported: [Our trial showed that Textora delivers worldwide., Textora failed to deliver in France.]
- passage: Exports are available as CSV. Attachments are not included in an export.
  supported: [Data can be exported as CSV., An export leaves attachments behind.]
  unsupported: [An export holds the attachments too., Exports run automatically every night.]
- passage: Birch Studio built our last site, and delivered it three weeks late. Alder Works has not worked for us.
  supported: [Birch Studio has missed a deadline for us before., We have no experience of Alder Works.]
  unsupported: [Alder Works delivered our last site late., Birch Studio has always been on time.]
- passage: The managed database applies patches itself, in a weekly window during which it may restart.
  supported: [We would not have to patch the managed database., Patching may restart the managed database.]
  unsupported: [The managed database never restarts., The managed database is cheaper than our own.]
- passage: Two of the five engineers know Go. The rest write only Python, and would need training.
  supported: [Some of the engineers know Go., Choosing Go would mean training people.]
  unsupported: [The whole team knows Go., The team prefers Go to Python.]
