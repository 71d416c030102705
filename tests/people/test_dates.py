from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.base.dates import AmbiguousDate, read_date

SPELLINGS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d", "%Y-%m-%dT09:30:00Z", "%Y年%m月%d日"),
    *("%d %B %Y", "%B %d, %Y", "%d-%b-%Y", "%a, %d %b %Y"),
)


@given(st.dates(date(1990, 1, 1), date(2090, 1, 1)), st.sampled_from(SPELLINGS))
def test_a_clear_spelling_is_read(day, spelling):
    assert read_date(day.strftime(spelling)) == day


@given(st.dates(date(1990, 1, 1), date(2060, 1, 1)), st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"]))
def test_day_and_month_in_figures_are_read_only_where_their_order_is_certain(day, spelling):
    if day.day <= 12 and day.day != day.month:
        with pytest.raises(AmbiguousDate, match=day.isoformat()):
            read_date(day.strftime(spelling))
    else:
        assert read_date(day.strftime(spelling)) == day


@pytest.mark.parametrize("text", ["", "Q2", "June 2027", "25 December", "Friday", "2027-02-30", "9" * 70])
def test_less_than_a_whole_date_is_none(text):
    assert read_date(text) is None


@given(st.text(alphabet="0123456789-/.:, TZ+janecmy", max_size=24))
def test_no_text_crashes_it(text):
    try:
        assert isinstance(read_date(text), date | None)
    except AmbiguousDate as error:
        assert " or " in str(error)
