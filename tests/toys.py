"""Small activities for testing the host, and a way to make a plugin of any activity class."""

from playshelf import Activity, ActivitySpec, hookimpl

CLASSES = {}


def __getattr__(name):
    try:
        return CLASSES[name]
    except KeyError:
        raise AttributeError(name) from None


def plugin(activity=Activity, *, ids=("toy",), **fields):
    CLASSES[name := f"toy{len(CLASSES)}"] = activity

    class Plugin:
        @hookimpl
        def playshelf_activities(self):
            given = {"icon": "🎈", "activity": f"toys:{name}", **fields}
            return [ActivitySpec(id=id, title=id.title(), **given) for id in ids]

    return Plugin()


class Diary(Activity):
    """Notes every call that the host makes."""

    def __init__(self, host):
        super().__init__(host)
        self.calls = []

    def start(self):
        self.calls.append("start")

    def new_game(self, game):
        self.game = game
        self.calls.append("new_game")

    def resize(self):
        self.calls.append("resize")

    def press(self, x, y):
        self.under_way = True
        self.calls.append(("press", round(x), round(y)))

    def key(self, name):
        self.calls.append(("key", name))

    def key_up(self, name):
        self.calls.append(("key_up", name))

    def pause(self):
        self.calls.append("pause")

    def resume(self):
        self.calls.append("resume")

    def leave(self):
        self.calls.append("leave")


class Steps(Activity):
    """Each press is a step, and a number of them that the seed decides wins. It resumes."""

    def new_game(self, game):
        self.goal = self.host.random.randrange(5, 50)
        self.taken = game.saved_state["taken"] if game.saved_state else []
        if len(self.taken) >= self.goal:
            raise ValueError("This game is over")

    def saved_state(self):
        return {"taken": self.taken}

    def press(self, x, y):
        self.under_way = True
        self.taken.append(len(self.taken) + 1)
        if len(self.taken) == self.goal:
            self.host.win()

    def hint(self):
        return True

    def give_up(self):
        self.host.win()
