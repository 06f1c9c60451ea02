"""Answers each kind of question as a child would."""


def wait(shelf):
    for _moment in range(60):
        if not shelf.activity.busy:
            return
        if skip := next((each for each in ("Carry on", "Continuer") if each in shelf.captions), None):
            shelf.click(skip)
        else:
            shelf.advance(0.5)
        if shelf.activity.solved == len(shelf.activity.questions):
            return


def answer(shelf):
    question = shelf.activity.question
    if question.choices:
        shelf.click(question.item)
    elif hasattr(question, "strokes"):
        for stroke in question.strokes:
            shelf.drag(*stroke[::5], stroke[-1])
    else:
        if question.looking:
            shelf.click("Cover it")
        for tile in question.word.tiles:
            shelf.click(tile)
        if question.task.plan.handed_in:
            shelf.click("Done")
    wait(shelf)


def play(shelf):
    for _question in shelf.activity.questions[shelf.activity.solved :]:
        answer(shelf)
    shelf.advance(1)
