"""A message as clauses that each do one kind of thing: order, change or remove."""

from collections.abc import Sequence

from bot.dialogue.phrase import CHANGING, JOINING, ORDERING, Piece, mood_of, roles_of

CONTENT = {"thing", "value", "count", "it", "position", "everything", "empty"}
ENDINGS = {"remove", "change", "plain", "all", "more", "fewer", "another", "twice"}  # these need no object
SAYS_NOTHING = {"unknown", "filler", "the", "it", "article", "actually", "to", "stop", "comma"}


def clauses_in(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """A clause begins where the customer turns from ordering to changing, or back."""
    clauses: list[list[Piece]] = [[]]
    pieces = _without_preamble(pieces)
    for at, piece in enumerate(pieces):
        is_an_afterthought = not (CONTENT | ENDINGS) & set(roles_of(pieces[at:]))  # "a tea, I meant"
        has_content = CONTENT & set(roles_of(clauses[-1]))
        turns = _turns(piece, clauses[-1]) or _gives_one_up(clauses[-1], pieces[at:])
        if _changes_another_line(clauses[-1], pieces[at:]):
            clauses.append([Piece("change")])
        elif has_content and turns and not is_an_afterthought:
            clauses.append([clauses[-1].pop()] if clauses[-1][-1].role == "only" else [])  # "…, just | keep the tea"
        clauses[-1].append(piece)
    return clauses


def _changes_another_line(clause: Sequence[Piece], rest: Sequence[Piece]) -> bool:
    """As the end of "make the tea large | and the scones three" does, with no verb of its own."""
    if rest[0].role not in ("and", "comma") or mood_of(clause) != "change":
        return False
    said = roles_of(clause)
    has_a_change = "thing" in said and not {"thing", "value", "count"}.isdisjoint(said[said.index("thing") + 1 :])
    following = [role for role in roles_of(rest[:6]) if role not in ("and", "comma")]
    says_what_is_new = following[2:3] in (["to"], ["value"], ["count"], ["article"], ["in"])
    return has_a_change and following[:2] == ["the", "thing"] and says_what_is_new


def _gives_one_up(clause: Sequence[Piece], rest: Sequence[Piece]) -> bool:
    """With no word for removing: "… and take the tea off", or after a change, "… and I don't want the tea"."""
    takes_it_off = rest[0].word == "take" and mood_of(rest[:5]) == "remove"
    refuses = rest[0].role == "not" and any(piece.role == "thing" and piece.refused for piece in rest[:3])
    return "and" in roles_of(clause[-2:]) and (takes_it_off or (refuses and mood_of(clause) == "change"))


def _turns(piece: Piece, clause: Sequence[Piece]) -> bool:
    roles, mood = roles_of(clause), mood_of(clause)
    if piece.role in ("change", "meant") and _only_names_a_line(clause):  # "the tea should be large"
        return False
    if piece.role == "remove" and roles[-2:] == ["the", "thing"] and not mood:  # "the tea can go back"
        return False
    if piece.role in (*CHANGING, "actually"):
        return True
    if mood not in CHANGING or ("instead_of" in roles and not set(JOINING) & set(roles[-2:])):
        return False
    # After a change, a count goes on with it: "make it one red and one blue".
    counts_anew = piece.role in ("count", "article") and roles[-1:] == ["and"] and mood == "remove"
    names_anew = (
        piece.role in ("count", "article", "thing", "only") and roles[-2:] == ["it", "comma"] and mood == "remove"
    )
    return piece.role in (*ORDERING, "need") or counts_anew or names_anew


def _only_names_a_line(clause: Sequence[Piece]) -> bool:
    roles = set(roles_of(clause))
    return "the" in roles and not mood_of(clause) and not roles & {"count", "article"}


def around_instead_of(clause: Sequence[Piece]) -> tuple[Sequence[Piece], Sequence[Piece]]:
    """The old and the new, of "tea instead of coffee" or of "instead of coffee, tea"."""
    roles = roles_of(clause)
    at = roles.index("instead_of")
    if {"thing", "value", "count"} & set(roles[:at]):
        return clause[at + 1 :], clause[:at]
    end = next((each + 1 for each in range(at, len(roles)) if roles[each] in ("thing", "value", "it")), at + 1)
    if roles[end - 1 : end + 1] in (["value", "thing"], ["value", "one"]):
        end += 1
    return clause[at + 1 : end], clause[end:]


def pivots(clause: Sequence[Piece]) -> list[int]:
    """Where the old may end and the new begin: "the hoodie | to a large", "make the blue one | large"."""
    roles = roles_of(clause)
    cuts = [at for at, role in enumerate(roles) if role in ("to", "with") and "change" in roles[:at]]
    named = [at + 1 for at, role in enumerate(roles) if role in ("thing", "one") and {"the", "of_them"} & {*roles[:at]}]
    return cuts + named[:1]


def extra_and_its_place(clause: Sequence[Piece]) -> tuple[Sequence[Piece], Sequence[Piece]] | None:
    """The two halves of "the ham was | for the toast", less any "not the soup"."""
    said = [piece for piece in clause if piece.role not in ("filler", "actually", "meant", "comma", "ask")]
    is_so = roles_of(said[:5]) == ["the", "value", "to", "the", "thing"] and roles_of(said[5:6]) in ([], ["not"])
    return (said[:2], said[2:5]) if is_so and said[1].is_extra else None


def where_a_line_is_named(clause: Sequence[Piece]) -> int:
    """The cut in "no beans | in the chicken one" and "bacon | on the burger", or 0."""
    roles = roles_of(clause)
    cut = next((at for at in range(len(roles)) if roles[at : at + 2] in (["to", "the"], ["in", "the"])), 0)
    says_only_extras = all(piece.is_extra for piece in clause[:cut] if piece.role in CONTENT)
    names_one = set(roles[cut + 2 :]) - {"value", "filler", "stop"} in ({"thing"}, {"one"})
    return cut if "value" in roles[:cut] and says_only_extras and names_one and roles.count("thing") < 2 else 0


def without_chatter(pieces: Sequence[Piece]) -> list[Piece]:
    """Less each remark that asks for nothing, such as "that's a bit steep", where the rest asks for something."""
    remarks: list[list[Piece]] = [[]]
    for piece in pieces:
        remarks[-1].append(piece)
        remarks += [[]] if piece.role in ("stop", "comma") else []
    kept = [piece for remark in remarks if not _is_chatter(remark) for piece in remark]
    return kept if {"thing", "value", "everything", "check_out", "cheaper"} & set(roles_of(kept)) else list(pieces)


def _is_chatter(remark: Sequence[Piece]) -> bool:
    """One word by itself may be what is wanted: "waterproof, in blue"."""
    is_a_sentence = roles_of(remark[-1:]) == ["stop"] and remark[-1].word != "?"
    roles = {piece.role for piece in remark if not (is_a_sentence and piece.role == "thing" and not piece.whole)}
    return "unknown" in roles and roles <= SAYS_NOTHING and (is_a_sentence or bool(roles & {"filler", "the", "it"}))


def _without_preamble(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """In "he loves flannel, so add a shirt", what comes before the asking only tells a story."""
    roles = roles_of(pieces)
    for at, piece in enumerate(pieces[:-1]):  # "she wants tea instead, so two coffees and a tea" sums itself up
        if piece.word == "so" and "instead" in roles[:at] and roles[at + 1] == "count" and "thing" in roles[at:]:
            return pieces[at:]
    start = next((at for at, role in enumerate(roles) if role in ("add", "take")), 0)
    story = roles[:start]
    is_only_talk = story.count("unknown") > 1 and not {"thing", *CHANGING} & set(story)
    is_a_story = is_only_talk and "thing" in roles[start:]
    return [piece for at, piece in enumerate(pieces) if at >= start or not is_a_story or piece.refused]
