"""A script that renders one SVG in a process of its own: options on standard input, a PNG on standard output."""

import marshal
import sys

_MOST_MEMORY = 3 * 1024**3


def _limit_this_process(seconds: float) -> None:
    if sys.platform == "linux":
        import resource
        import signal

        # Of the processor's time. It ends this even when the program that was waiting for it has gone.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        limits = {resource.RLIMIT_AS: _MOST_MEMORY, resource.RLIMIT_CORE: 0}
        for kind, most in limits.items():
            now = resource.getrlimit(kind)[0]
            if now == resource.RLIM_INFINITY or now > most:
                resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    _limit_this_process(float(sys.argv[2]))
    sys.path.append(sys.argv[1])
    import resvg_py

    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**marshal.loads(sys.stdin.buffer.read())))
