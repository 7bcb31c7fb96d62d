"""Hypothesis strategies for input that is nearly right."""

from copy import deepcopy

from hypothesis import strategies as st

WORDS = ["type", "seat", "cards", "format", "game", "steps", "court", "traitor", "pass", "farm"]

texts = st.sampled_from([*WORDS, "\ud800", "a\nb", "{}"]) | st.text(max_size=8)
numbers = st.integers(-2, 14) | st.integers() | st.just(10**30) | st.floats()
json_values = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=8,
)


@st.composite
def damaged_value(draw, plain):
    """Decoded JSON with one entry, at any depth, replaced, removed or added."""
    plain = parent = deepcopy(plain)
    while True:
        key = draw(st.sampled_from(list(parent) if type(parent) is dict else range(len(parent))))
        if not (parent[key] and isinstance(parent[key], dict | list) and draw(st.integers(0, 5))):
            break
        parent = parent[key]
    match draw(st.sampled_from(["replace", "remove", "add"])):
        case "replace":
            parent[key] = draw(st.integers(-1, 12) | json_values)
        case "remove":
            del parent[key]
        case _ if type(parent) is dict:
            parent[draw(texts)] = draw(json_values)
        case _:
            parent.insert(key, parent[key])
    return plain


@st.composite
def damaged_bytes(draw, data):
    """The bytes with a few short stretches overwritten."""
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        patch = st.binary(max_size=4) | st.text('0123456789[]{}",.=-e\\\n', max_size=4).map(
            str.encode
        )
        data = data[:at] + draw(patch) + data[at + draw(st.integers(0, 4)) :]
    return data
