"""The prompt has the memories that the player's message is about."""

import pytest

from relationship_meter import ChatTurn, RelationshipError, World, presets
from rules.scenes import playing, snapshot

# What was said long ago, the question about it, and the small talk that came between.
TALKS = [
    ("my dog is Rex", "What is the name of my dog?", "my day is fine, and the weather is {}"),
    ("Their dog is Rex.", "Do you like DOGS?", "They said that you look {} today."),
    ("Мою собаку зовут Рекс", "Что ты знаешь о моей собаке?", "Мою лодку чинили {} дней"),
    ("我的狗叫雷克斯", "你还记得那只狗吗？", "我的朋友今天买了{}个苹果"),
    ("私の犬はレックスです", "犬のことを覚えていますか", "私の友達は{}個のりんごを買っています"),
    ("ねこはタマです", "うちのねこをおぼえてる？", "きょうは{}じにおきたのです"),
    ("내 개는 렉스야", "우리 개를 기억해?", "내 친구는 사과를 {}번 샀어"),
    ("หมาของฉันชื่อเร็กซ์", "จำหมาของฉันได้ไหม", "เพื่อนของฉันซื้อส้ม{}ลูก"),
    ("मेरा कुत्ता रेक्स है", "मेरे कुत्ते को जानते हो?", "मेरा दोस्त {} सेब लाया है"),
    ("كلبي اسمه ركس", "هل تذكر الكلب؟", "اشترى صديقي {} تفاحة"),
]


def told(*texts, world=None):
    mira = playing(presets.five_axes(), world=world)
    for text in texts:
        mira.apply_evaluation({"remember": {"text": text, "emotion": "calm"}})
    return mira


@pytest.mark.parametrize(("fact", "question", "chatter"), TALKS)
def test_a_memory_from_long_ago_comes_back_when_the_player_asks(fact, question, chatter):
    mira = told(fact, *map(chatter.format, range(40)))
    before, usual, asked = snapshot(mira), mira.get_prompt(), mira.get_prompt(question)
    added = [line for line in asked.splitlines() if line not in usual.splitlines()]
    assert added == [f'- Memory 1, today, felt as "calm": "{fact}"']
    assert set(usual.splitlines()) < set(asked.splitlines())
    assert snapshot(mira) == before


def test_words_that_most_memories_have_bring_none_back():
    mira = told(*[f"They spoke of the number {number}." for number in range(40)])
    assert mira.get_prompt("They spoke of the sea") == mira.get_prompt()


def test_one_subject_of_a_message_does_not_take_every_place():
    boats = [f"The red fishing boat leaked on day {number}." for number in range(10)]
    mira = told("Rex is their dog.", *boats, *map(str, range(100, 140)))
    prompt = mira.get_prompt("Can my dog come on the red fishing boat?")
    assert "Rex" in prompt and prompt.count("boat") == 5


def test_the_newest_and_the_related_come_before_others_when_room_is_short():
    mira = playing(presets.five_axes())
    for number in range(60):
        mira.make_promise(f"{number} {'errand ' * 30}", 3)
    long = " ".join(["and so on"] * 30)
    for number in range(6):
        mira.remember(f"dog {number} {long}")
    for number in range(30):
        mira.remember(f"shared {number} {long}", shared=True)
    mira.remember(f"newest {long}")
    section = mira.get_prompt("dog").split("## What you remember")[1]
    assert section.count('"dog ') == 6 and "newest" in section
    assert section.count('"shared ') < 3 and len(mira.get_prompt("dog")) <= 12_000


def test_a_games_memory_is_found_in_the_players_language():
    world = World()
    world.translate = lambda text, _kind: {"MEMORY_PET": "Ihr Hund heißt Rex."}.get(text, text)
    mira = told(world=world)
    for text in ["MEMORY_PET", *map(str, range(40))]:
        mira.remember(text)
    assert "Rex" in mira.get_prompt("Kennst du meinen Hund?")


def test_a_chat_passes_the_players_last_message_however_long():
    mira = told("my dog is Rex", *map(str, range(40)))
    talk = [{"role": "user", "content": "Well. " * 2000 + "\0And my dog?"}]
    assert "Rex" in ChatTurn(mira, talk, model="m").request["messages"][0]["content"]


def test_a_message_must_be_text():
    with pytest.raises(RelationshipError, match="Use a string"):
        told().get_prompt(None)
