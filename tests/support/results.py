"""Synthetic `Result`s for tests. No debate took place: a model wrote this prose and invented its figures.

`panel(...)` derives tallies, moves, dissent and costs from a table of votes. `CASES` names ready-made
results, and `store` writes one where a run would.
"""

from dataclasses import dataclass
from itertools import cycle

from debatespec import result as r
from debatespec.base.text import slug

PRICES = {
    "anthropic/claude-sonnet-5-5": r.Price(input=3, output=15, cached_input=0.3),
    "openai/gpt-6.2-sol": r.Price(input=2.5, output=10, cached_input=0.25),
    "gemini/gemini-3.8-flash": r.Price(input=0.5, output=3),
    "perplexity/sonar": r.Price(input=1, output=1),
}
MODELS = list(PRICES)[:3]
SEATS = ("scalability", "developer experience", "cost realism")
QUOTATION = "A price change must reach every storefront within 5 seconds."
CONTEXT = r.ContextFile(
    path="context/pricing.md",
    text="# Pricing service\n\nWe serve 4,200 price reads a second at peak from 24 pods.\n"
    f"{QUOTATION}\nThe catalogue holds 1.8 million prices, about 410 MB in memory.\n"
    "Four engineers share the on-call rota.\n",
)
SOURCES = [
    r.Source(url="https://example.com/cache-invalidation", title="Invalidating caches across replicas"),
    r.Source(url="https://example.org/latency", title="Read latency in one availability zone"),
]

EVIDENCE = (
    "At peak we serve 4,200 reads a second from 24 pods, and the database sits at 71% CPU. The brief is "
    f'explicit: "{QUOTATION}" Whatever we pick has to hold that bound while pods start and stop, because '
    "the autoscaler doubles the fleet within ten minutes of a sale opening.\n\n"
    "| Measure | Today | Expected | Limit |\n|---|--:|--:|--:|\n| p99 read latency | 38 ms | 4 ms | 20 ms |\n"
    "| Database CPU at peak | 71% | 18% | 60% |\n| Worst staleness | 0 s | 1.2 s | 5 s |\n\n"
    "The margin on staleness is the one to watch, since a wrong price at checkout is a refund and a ticket.",
    "Four engineers share the rota, so the design has to be one that any of them can debug at night. I would "
    "keep the whole change behind one function, which lets tests and laptops run without any new service:\n\n"
    "```python\ndef price(sku: str) -> Money:\n    if (hit := cache.get(sku)) is not None:\n"
    "        return hit\n"
    "    fresh = prices.load(sku)\n    cache.set(sku, fresh, ttl=jittered(60))\n    return fresh\n```\n\n"
    "That is about 3 days of work with its tests. The call sites do not change, so going back is a one-line "
    "revert rather than a migration, and a new colleague can read all of it in a minute.",
    "Invoices are the smaller part of this bill. Counting people's time at $95 an hour, the first year "
    "looks like this:\n\n- **Infrastructure:** $2,280 for a managed pair with failover, against $3,900 for "
    "410 MB of extra memory in each of 24 pods.\n- **Building it:** 6 engineer-days, or $4,560, including "
    "dashboards and a load test.\n- **Running it:** about 2 hours a month of upgrades and alerts.\n\n"
    "Deferring the next database size saves $7,400 a year, so the work pays for itself in roughly 14 months. "
    "None of that includes an outage, which at last quarter's volume would cost about $1,100 a minute.",
)
CAVEAT = (
    "The figures above come from one week of traffic and have not been tested under a sale. Before we "
    "commit, I want a replay of last November's peak against a staging copy, with a failover forced halfway "
    "through. "
    "If the bound holds there, the remaining risk is small enough to carry, and we can ship behind a flag to "
    "5% of reads first and widen it over a week."
)
KEY_ARGUMENTS = (
    "It holds the 5-second bound however many pods are running.",
    "It is the smallest change that four engineers can operate and undo.",
    "It pays for itself in about 14 months once people's time is counted.",
)
RISKS = (
    "A failover sends the whole read load to the database at once.",
    "Staging and production drift apart, and bugs show only under load.",
    "Memory grows with the catalogue, and nobody owns the bill.",
)
TRIGGERS = (
    "A load test with p99 above 20 ms.",
    "More than one page a month in the first quarter.",
    "A running cost above $500 a month.",
)
ACTIONS = [
    r.Action(id="A1", priority="P0", text="Replay November's peak against staging and force a failover."),
    r.Action(id="A2", priority="P0", text="Put price reads behind one function and a flag."),
    r.Action(id="A3", priority="P1", text="Roll out to 5% of reads, then widen.", depends_on=["A1", "A2"]),
    r.Action(
        id="A4", priority="P2", text="Review the bill and the pages after a quarter.", depends_on=["A3"]
    ),
]


@dataclass(frozen=True)
class Point:
    """`votes` has a string a round and a mark a voter: an option's index, o(ther), a(bstain), - (failed)."""

    id: str
    question: str
    options: tuple[str, ...]
    votes: tuple[str, ...]

    def cast(self, number, voters):
        named = {"o": "other", "a": "abstain", "-": None}
        marks = zip(voters, self.votes[number - 1], strict=True)
        return {seat.name: named[mark] if mark in named else self.options[int(mark)] for seat, mark in marks}


CACHE_TOPIC = "Should we cache product prices in Redis or in process?"
CACHE = Point("main", CACHE_TOPIC, ("Redis", "In-process cache"), ("010", "000"))


def participants(names, roles=("perspective",), models=MODELS):
    return [
        r.Participant(name=name, slug=slug(name), role=role, model=model, label=f"Seat {chr(65 + index)}")
        for index, (name, role, model) in enumerate(zip(names, cycle(roles), cycle(models)))
    ]


def official(role, model=MODELS[0]):
    return r.Participant(name=role, slug=role, role=role, model=model)


def spend(model, input_tokens, output_tokens):
    price = PRICES.get(model)
    usd = price and round((input_tokens * price.input + output_tokens * price.output) / 1e6, 6)
    return r.Spend(usd=usd, input_tokens=input_tokens, output_tokens=output_tokens, requests=1)


def _total(amounts):
    amounts = list(amounts)
    return None if None in amounts else round(sum(amounts), 6)


def turn(seat, index, number, title, stance, ballots=(), argument=None):
    reply = f"Seat {'B' if index == 0 else 'A'} is right that the first hour of a sale is the hard case. "
    if argument is None:
        argument = f"{stance} {reply * (number > 1)}\n\n{EVIDENCE[(index + number - 1) % 3]}\n\n{CAVEAT}"
    sourced, engaged = index % 3 != 1, True if number > 1 else None
    score = (75 + 25 * sourced) if engaged else (100 if sourced else 67)
    words = len(argument.split())
    return r.Turn(
        round=number,
        seat=seat.name,
        title=title,
        model=seat.model,
        argument=argument,
        ballots=list(ballots),
        quality=r.Quality(
            score=score, length=True, sources=sourced, example=True, engagement=engaged, words=words
        ),
        spend=spend(seat.model, 900 + 1150 * number + 37 * index, 520 + 61 * index + 150 * len(ballots)),
        seconds=8.5 + index + number,
    )


def _ballot(point, choice, index, before):
    reason = ""
    if before:
        changed = "Seat A showed that my first choice breaks the 5-second bound when the fleet doubles."
        reason = "Nothing raised so far outweighs my first argument." if before == choice else changed
    quoted = r.Quotation(text=QUOTATION, verified=True, file=CONTEXT.path, line=4)
    return r.Ballot(
        point=point.id,
        choice=choice,
        key_argument=KEY_ARGUMENTS[index % 3],
        main_risk=RISKS[index % 3],
        would_change_mind=TRIGGERS[index % 3],
        reason=reason,
        quotations=[quoted] if index % 3 != 1 else [],
        confidence=("high", "medium", "medium")[index % 3],
    )


def tally(point, votes):
    cast = list(votes.values())
    counts = {option: cast.count(option) for option in point.options}
    leader = max(counts, key=counts.get)
    lead = counts[leader]
    counts |= {word: cast.count(word) for word in r.NON_CHOICES if word in cast}
    agreement = "unanimous" if lead == len(cast) else "majority" if lead * 2 > len(cast) else "split"
    choice = None if agreement == "split" else leader
    return r.Tally(
        point=point.id, votes=votes, counts=counts, choice=choice, agreement=agreement, share=lead / len(cast)
    )


def _decision(point, voters, turns, rationale):
    last = len(point.votes)
    final = tally(point, point.cast(last, voters))
    ballots, moves = {}, []
    for one in turns:
        for ballot in (ballot for ballot in one.ballots if ballot.point == point.id):
            if one.seat in ballots and (before := ballots[one.seat].choice) != ballot.choice:
                moves.append(
                    r.Move(
                        seat=one.seat,
                        round=one.round,
                        before=before,
                        after=ballot.choice,
                        reason=ballot.reason,
                    )
                )
            ballots[one.seat] = ballot
    ballots = {seat: ballot for seat, ballot in ballots.items() if final.votes[seat]}
    if rationale is None:
        rationale = (
            f"**{final.choice}** meets the 5-second bound with the least new machinery. Its supporters "
            "accept a small running cost in exchange for one place to look when a price is wrong."
            if final.choice
            else "The seats weigh freshness against simplicity differently, and nothing measured settles it."
        )
    return r.Decision(
        **dict(final),
        id=point.id,
        question=point.question,
        options=list(point.options),
        first_votes=point.cast(1, voters),
        ballots=ballots,
        moves=moves,
        dissent=[seat for seat, ballot in ballots.items() if ballot.choice != final.choice],
        closed_in=last if final.choice and {b.choice for b in ballots.values()} == {final.choice} else None,
        rationale=rationale,
    )


def cost(people, turns):
    """Each turn's spend, and one more request for every official."""
    rows = []
    for person in people:
        spends = [one.spend for one in turns if one.seat == person.name]
        if not person.label:
            spends.append(spend(person.model, 4300, 780))
        sums = {
            key: sum(getattr(one, key) for one in spends)
            for key in ("input_tokens", "output_tokens", "requests")
        }
        usd = _total(one.usd for one in spends)
        rows.append(
            r.SeatSpend(seat=person.name, model=person.model, price=PRICES.get(person.model), usd=usd, **sums)
        )
    return r.Cost(
        total_usd=_total(row.usd for row in rows),
        input_tokens=sum(row.input_tokens for row in rows),
        output_tokens=sum(row.output_tokens for row in rows),
        later_rounds_usd=_total(one.spend.usd for one in turns if one.round > 1),
        by_seat=rows,
    )


def _round(number, title, turns, **fields):
    usd = _total(one.spend.usd for one in turns if one.round == number)
    return r.Round(number=number, title=title, cost_usd=usd, **fields)


def _summary(decisions):
    chosen = "; ".join(f"**{one.choice}**" for one in decisions if one.choice) or "nothing yet"
    return r.Summary(
        by="moderator",
        text=f"The seats settled on {chosen}. The deciding constraint was that a price change must reach "
        "every storefront within 5 seconds, which gets harder as a sale takes the fleet from 24 pods to 48."
        "\n\nCost did not separate the options: they are within $1,700 a year of each other. The main "
        "risk is a failover that sends all 4,200 reads a second to the database, and nobody has "
        "measured that yet.",
        recommendation="Ship behind a flag, but **test failover first**. Revisit if p99 passes 20 ms.",
        agreements=[
            "The database cannot carry another sale unaided.",
            "Stale prices cost more than slow ones.",
        ],
        actions=ACTIONS,
    )


def _result(name, topic, **fields):
    usual = {"status": "passed", "recorded_at": "2026-12-18T09:30:00Z", "context": [CONTEXT], "max_rounds": 3}
    return r.Result(**{"name": name, "spec": f"specs/{name}.yaml", "topic": topic, **usual, **fields})


def panel(
    name="cache",
    topic=CACHE_TOPIC,
    seats=SEATS,
    points=(CACHE,),
    *,
    argument=None,
    rationale=None,
    models=MODELS,
    roles=("perspective",),
    voting_officials=(),
    titles=None,
    **fields,
):
    """A voted debate. `titles` is a (title, turn titles) pair a round; `fields` override the Result's."""
    people = participants(seats, roles, models)
    voters = [*people, *voting_officials]
    turns, rounds, latest, missing = [], [], {}, {}
    for number in range(1, max(len(point.votes) for point in points) + 1):
        usual = "Opening" if number == 1 else "Cross-examination"
        title, turn_titles = titles[number - 1] if titles else (usual, [usual])
        open_points = [point for point in points if len(point.votes) >= number]
        tallies = [tally(point, point.cast(number, voters)) for point in open_points]
        for index, (seat, turn_title) in enumerate(zip(voters, cycle(turn_titles))):
            if seat.name in missing:
                continue
            if tallies[0].votes[seat.name] is None:
                missing[seat.name] = number
                failure = "HTTP 529 (overloaded) after 4 attempts"
                turns.append(
                    r.Turn(round=number, seat=seat.name, title=turn_title, model=seat.model, failure=failure)
                )
                continue
            ballots = [
                _ballot(point, now.votes[seat.name], index, number > 1 and latest[point.id].votes[seat.name])
                for point, now in zip(open_points, tallies, strict=True)
            ]
            stance = f"Judged on {seat.name}, I choose **{ballots[0].choice}**."
            turns.append(turn(seat, index, number, turn_title, stance, ballots, argument))
        latest |= {one.point: one for one in tallies}
        consensus = round(sum(one.share for one in latest.values()) / len(latest), 2)
        rounds.append(_round(number, title, turns, tallies=tallies, consensus=consensus))
    decisions = [_decision(point, voters, turns, rationale) for point in points]
    split = any(one.choice is None for one in decisions)
    officials = fields.pop("officials", list(voting_officials) or [official("moderator", models[0])])
    derived = {
        "outcome": "contested" if split else "adopted" if consensus >= 0.85 else "needs_review",
        "consensus": consensus,
        "missing": list(missing),
        "notices": [
            r.Notice(
                kind="missing", text=f"{seat} gave no answer in round {number} and casts no vote after it."
            )
            for seat, number in missing.items()
        ],
        "decisions": decisions,
        "summary": _summary(decisions),
        "seats": people,
        "officials": officials,
        "rounds": rounds,
        "turns": turns,
        "cost": cost([*people, *officials], turns),
    }
    return _result(name, topic, **{**derived, **fields})


def changed(value, **fields):
    return value.model_copy(update=fields)


def _with_decision(result, index, **fields):
    decisions = list(result.decisions)
    decisions[index] = changed(decisions[index], **fields)
    return changed(result, decisions=decisions)


def one_point():
    gates = [
        r.Gate(name="consensus", passed=True, expected="at least 75%", actual="100%"),
        r.Gate(name="decision", passed=True, expected="Redis", actual="Redis"),
    ]
    return panel(gates=gates, tags=["architecture", "pricing"])


def five_points():
    points = (
        Point("store", "Where do cached prices live?", ("Redis", "In-process cache", "CDN edge"), ("00000",)),
        Point(
            "expiry",
            "How are stale prices removed?",
            ("Change events", "Short TTL"),
            ("01101", "00101", "0000-"),
        ),
        Point(
            "failure",
            "What happens when the cache is down?",
            ("Read the database", "Serve the last price", "Fail the request"),
            ("01021", "01001", "0100-"),
        ),
        Point(
            "hosting",
            "Who runs it?",
            ("Managed service", "Platform team", "Pricing team"),
            ("01201", "01101", "0110-"),
        ),
        Point("rollout", "How do we roll it out?", ("By share of reads", "By region"), ("00100", "00000")),
    )
    gate = r.Gate(
        name="consensus",
        passed=False,
        expected="at least 85%",
        actual="76%",
        detail="hosting: Managed service 2, Platform team 2, missing 1\n"
        "failure: developer experience dissents",
    )
    result = panel(
        "pricing-platform",
        "How should we rebuild price caching before the spring sale?",
        (*SEATS, "reliability", "security"),
        points,
        status="failed",
        moderator_style="authoritative",
        gates=[r.Gate(name="quorum", passed=True, expected="at least 4 seats", actual="4 seats"), gate],
        tags=["architecture"],
        recorded_at="2026-12-21T14:05:00Z",
    )
    reason = "With four people on call, paying $190 a month is cheaper than learning to run failover."
    return _with_decision(result, 3, ruling=r.Ruling(by="moderator", choice="Managed service", reason=reason))


def largest():
    topic = (
        "Which storage, messaging, deployment, observability and identity platforms should the checkout, "
        "catalogue and fulfilment teams standardise on before the EU launch, given our hiring freeze "
        "until April?"
    )
    seats = (
        *(*SEATS, "reliability", "security", "data protection and compliance", "long-term maintenance"),
        *("performance", "ecosystem", "customer support", "finance", "site reliability engineering on call"),
    )
    options = (
        "Keep what each team runs today",
        "One managed service from our cloud vendor",
        "Self-hosted open source, run by the platform team",
        "A specialist vendor on a two-year contract",
        "Build a thin layer of our own",
        "Pilot two candidates for a quarter",
        "Defer until after the launch",
    )
    votes = (
        ("012345601234", "011311601114", "111111101111"),
        ("222103456222", "222222256222", "222222222222"),
        ("0123456o123a", "012345601231", "012345611231"),
        ("333331133305", "333331133335", "333331133335"),
        ("665544332211", "665566662611", "666566666611"),
    )
    areas = ("storage", "messaging", "deployment", "observability", "identity")
    points = [
        Point(
            area, f"Which {area} platform should all three teams use from the launch onwards?", options, cast
        )
        for area, cast in zip(areas, votes, strict=True)
    ]
    return panel("platforms", topic, seats, points, tags=["strategy"], recorded_at="2026-11-30T16:45:00Z")


def korean():
    topic = "상품 가격을 Redis에 캐시할까요, 프로세스 안에 캐시할까요?"
    paragraph = (
        "피크 시간에는 24개의 파드가 초당 4,200건의 가격 조회를 처리하며 "
        "데이터베이스 CPU 사용률은 71%에 이릅니다. "
        "가격 변경은 5초 안에 모든 매장에 반영되어야 하므로, "
        "파드 수가 늘어나도 이 조건을 지킬 수 있는 구조가 필요합니다. "
        "장애 조치 중에는 모든 조회가 데이터베이스로 몰릴 수 있으니 출시 전에 부하 시험을 해야 합니다."
    )
    table = (
        "| 지표 | 현재 | 예상 |\n|---|--:|--:|\n| p99 지연 시간 | 38 ms | 4 ms |\n| CPU 사용률 | 71% | 18% |"
    )
    summary = r.Summary(
        by="moderator",
        text=paragraph,
        recommendation="**Redis**를 도입하되 장애 조치 시험을 먼저 진행합니다.",
        agreements=["데이터베이스만으로는 다음 할인 행사를 감당할 수 없습니다."],
        actions=[r.Action(id="A1", priority="P0", text="스테이징에서 11월 피크 트래픽을 재현합니다.")],
    )
    return panel(
        "가격-캐시",
        topic,
        ("확장성", "개발자 경험", "비용 현실성"),
        [Point("main", topic, ("Redis", "프로세스 내 캐시"), ("011", "010"))],
        argument="\n\n".join([paragraph, table, paragraph, paragraph]),
        rationale="공유 캐시는 파드 수와 관계없이 5초 조건을 지킵니다.",
        summary=summary,
        tags=["pricing"],
        recorded_at="2026-12-10T02:15:00Z",
    )


def duel():
    seats = participants(("proposer", "challenger"), ("proposer", "challenger"))
    judge, titles = official("judge", MODELS[2]), ("Opening", "Rebuttal", "Closing")
    stances = (
        "The claim stands: **one shared cache** is the safer design.",
        "The claim **does not follow**.",
    )
    turns = [
        turn(seat, index, number, title, stances[index])
        for number, title in enumerate(titles, 1)
        for index, seat in enumerate(seats)
    ]

    def card(first, proposer, challenger):
        scores = [
            r.Scores(argument=a, rebuttal=b, persuasiveness=c, total=a + b + c)
            for a, b, c in (proposer, challenger)
        ]
        reason = (
            "The proposer tied every figure to the 5-second bound. The challenger never answered that point."
        )
        return r.Scorecard(
            first=first,
            proposer=scores[0],
            challenger=scores[1],
            named="proposer",
            by_scores="proposer",
            reason=reason,
        )

    cards = [card("proposer", (8, 8, 9), (7, 6, 7)), card("challenger", (8, 7, 8), (8, 6, 7))]
    return _result(
        "shared-cache",
        "A shared cache is safer than a cache in every pod",
        protocol="duel",
        winner="proposer",
        verdict=r.Verdict(winner="proposer", proposer_total=48, challenger_total=41, scorecards=cards),
        gates=[r.Gate(name="winner", passed=True, expected="proposer", actual="proposer")],
        seats=seats,
        officials=[judge],
        turns=turns,
        rounds=[_round(number, title, turns) for number, title in enumerate(titles, 1)],
        cost=cost([*seats, judge], turns),
        recorded_at="2026-12-15T11:00:00Z",
    )


def review():
    code = "def price(sku):\n    hit = cache.get(sku)\n    if hit:\n        return hit\n"
    code += "    cache.set(sku, load(sku))\n"
    raised = (
        ("A miss returns nothing", ("000",), 5, "cache.set(sku, load(sku))", "critical"),
        ("A price of zero is treated as a miss", ("100", "100"), 3, "if hit:", "medium"),
        ("The connection is never closed", ("100", "101"), None, "redis.connect()", "low"),
    )
    result = panel(
        "cache-review",
        "Is the price cache ready to merge?",
        ("defender", "attacker"),
        [Point(f"F{n}", row[0], ("upheld", "dismissed"), row[1]) for n, row in enumerate(raised, 1)],
        rationale="The quoted line and its callers decide this one.",
        roles=("defender", "attacker"),
        voting_officials=[official("moderator", MODELS[2])],
        titles=[("Findings", ["Defence", "Findings", "Vote"]), ("Cross-examination", ["Cross-examination"])],
        protocol="review",
        style="adversarial",
        status="failed",
        consensus=1.0,
        outcome="adopted",
        gates=[r.Gate(name="max_severity", passed=False, expected="medium at worst", actual="critical (F1)")],
        context=[r.ContextFile(path="src/prices.py", text=code)],
        tags=["review"],
        recorded_at="2026-12-22T08:20:00Z",
    )
    for index, (title, _, line, quotation, severity) in enumerate(raised):
        detail = f"{title}. See `{quotation}`: under load this reaches checkout, and no test covers it."
        finding = r.Finding(
            file="src/prices.py",
            line=line,
            quotation=quotation,
            verified=bool(line),
            severity=severity,
            detail=detail,
        )
        result = _with_decision(result, index, finding=finding)
    return result


def negotiation():
    topic = "Should price changes be pushed as events or polled?"
    expert = official("expert", "perplexity/sonar")
    result = panel(
        "price-updates",
        topic,
        ("proposer", "reviewer"),
        [Point("main", topic, ("Push events", "Poll every second"), ("01", "01", "01"))],
        roles=("proposer", "reviewer"),
        titles=[
            ("Proposal", ["Proposal", "Review"]),
            ("Alternative", ["Rebuttal", "Alternative"]),
            ("Compromise", ["Compromise"]),
        ],
        protocol="negotiation",
        max_rounds=4,
        consensus=0.5,
        similarity=r.Similarity(
            score=0.58,
            cosine=0.76,
            shared_terms=0.31,
            model="local",
            outcome="contested",
            votes_score=0.5,
            votes_outcome="contested",
        ),
        officials=[official("moderator"), expert],
        recorded_at="2026-12-03T13:10:00Z",
    )
    reason = "**Push events**, with a slow poll as a safety net: polling alone adds 24 full scans a second."
    turns = [*result.turns, changed(turn(expert, 2, 4, "Ruling", reason), sources=SOURCES)]
    result = changed(
        result,
        turns=turns,
        rounds=[*result.rounds, _round(4, "Ruling", turns, consensus=0.5)],
        cost=cost([*result.seats, *result.officials], turns),
    )
    return _with_decision(
        result, 0, ruling=r.Ruling(by="expert", choice="Push events", reason=reason, sources=SOURCES)
    )


def suite():
    """With needs, a matrix, repeats, research and a sign-off that overrules the tally."""
    cases = [
        r.MatrixCase(
            name=f"cache-at-scale[{traffic}]",
            values={"traffic": traffic},
            choices={"main": choice},
            outcome="adopted" if consensus == 1 else "needs_review",
            consensus=consensus,
            flips=traffic == "10x",
        )
        for traffic, choice, consensus in (
            ("1x", "In-process cache", 1),
            ("10x", "Redis", 0.67),
            ("100x", "Redis", 1),
        )
    ]
    topic = "Where should we cache prices at 10x today's traffic?"
    return panel(
        "cache-at-scale[10x]",
        topic,
        points=[Point("main", topic, CACHE.options, ("011", "010", "010"))],
        spec="specs/cache-at-scale.yaml",
        needs=[r.Upstream(spec="database", question="Which database holds prices?", choice="PostgreSQL")],
        matrix=r.Matrix(spec="cache-at-scale", values={"traffic": "10x"}, cases=cases),
        stability=r.Stability(runs=5, share=0.8, wins={"main": {"Redis": 4, "In-process cache": 1}}),
        standing="accepted",
        decided=r.SignOff(
            choices={"main": "In-process cache"},
            by="Platform team",
            date="2026-12-20",
            why="No new services until the hiring freeze ends.",
        ),
        research=r.Research(
            model="perplexity/sonar",
            text="Shared cache reads in one zone take **0.3 to 1 ms**. Failover takes 10 to 30 seconds.",
            sources=SOURCES,
        ),
        officials=[official("moderator"), official("researcher", "perplexity/sonar")],
        background="Traffic is 10x today's. The team may not hire before June.",
        gates=[r.Gate(name="stability", passed=True, expected="at least 80%", actual="80%")],
        tags=["architecture", "capacity"],
        recorded_at="2026-12-19T10:00:00Z",
    )


UNFINISHED = {"outcome": None, "consensus": None, "summary": None, "rationale": "", "officials": []}


def paused():
    pause = r.Pause(
        seat="cost realism",
        round=2,
        file="specs/turns/r2.md",
        instructions="Answer the other seats, then keep or change your vote: Redis or In-process cache.",
    )
    point = Point("main", CACHE_TOPIC, CACHE.options, ("010",))
    return panel("cache-with-us", points=[point], status="paused", pause=pause, **UNFINISHED)


def stopped():
    error = "Only 2 of 3 seats answered round 2. Run it again to resume."
    gate = r.Gate(name="quorum", passed=False, expected="3 seats", actual="2 seats")
    point = Point("main", CACHE_TOPIC, CACHE.options, ("010", "01-"))
    return panel("cache-stopped", points=[point], status="error", error=error, gates=[gate], **UNFINISHED)


CASES = {
    case.__name__: case
    for case in (one_point, five_points, largest, korean, duel, review, negotiation, suite, paused, stopped)
}


def store(result, project):
    """Write `exports/<name>/state.json` under `project`, and return its folder."""
    folder = project / "exports" / result.name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "state.json").write_text(result.model_dump_json(indent=2), encoding="utf-8")
    return folder
