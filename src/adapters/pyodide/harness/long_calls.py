"""Breaks up calls such as sum(range(10 ** 12)), which never come back to Python by themselves.

WebKit cannot end a worker that is inside such a call. Each chunk counts as a step, so the run stops itself.
"""

import itertools
import types

CHUNK = 4096
COME_BACK = (list, tuple, set, dict, str, types.GeneratorType)


def in_chunks(items):
    source = iter(items)
    return itertools.chain.from_iterable(iter(lambda: list(itertools.islice(source, CHUNK)), []))


# It has the real type's name, as that is what a student sees in an error such as that of `sum += 1`.
class builtin_function_or_method:
    __class__ = types.BuiltinFunctionType

    def __init__(self, function):
        self.function, self.__name__ = function, function.__name__

    def __repr__(self):
        return repr(self.function)

    def __call__(self, *args, **keywords):
        takes_items = len(args) == 1 or (args and self.function is sum)
        if takes_items and not isinstance(args[0], COME_BACK):
            args = in_chunks(args[0]), *args[1:]
        return self.function(*args, **keywords)


INTERRUPTIBLE = {one.__name__: builtin_function_or_method(one) for one in (sum, min, max)}
