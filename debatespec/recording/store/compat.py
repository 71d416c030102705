"""What only cassettes and prompts from earlier releases need.

Format 1 is otherwise read by the defaults in records.py: it knows none of the later steps, its files have no
reader version, and its folders were read by rule 1.
"""

from debatespec.recording.store.records import TurnRecord

# Digests of the prompts that the release of format 1 shipped. A project may hold unchanged copies of them.
RELEASED_PROMPTS = {
    "advice.j2": "b226a0ca38c49ffbd0952d6b",
    "duel.j2": "e4991b613a1639cd7e5f8447",
    "elaborate.j2": "691dd12cd8ea0b56759f876a",
    "findings.j2": "49b876789695df589ff6798d",
    "judge.j2": "7dd7ca80cfdca8c860326cee",
    "negotiation.j2": "8e8a00d30340f4a896a85649",
    "panel.j2": "106830a28aca811ffcdd9a00",
    "parts.j2": "55ba6070f244d28f74b2a714",
    "points.j2": "840ed2ad4c0e1f287e8cb1b9",
    "repair.j2": "d3da1307ea029b579e689705",
    "research.j2": "e7efe6c8a0179befe905c83e",
    "review.j2": "ec6180c22f50f2ef0a67e293",
    "ruling.j2": "2c6c85da342b555fa1ecf9f6",
    "shared.j2": "30dca835890bd34d6b157d0b",
    "summary.j2": "025fb24798a568ee6768653b",
}


def request_ids(record: TurnRecord) -> list[str]:
    """Format 1 gave its requests no id, so their place in the debate stands for one."""
    return [attempt.id or place for attempt, place in zip(record.attempts, record.attempt_ids, strict=True)]
