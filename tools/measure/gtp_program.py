"""A GTP engine in a process of its own, for the measuring scripts."""
import shlex
import subprocess


class Program:
    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __del__(self) -> None:
        self.process.communicate()

    def ask(self, question: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(question, file=self.process.stdin, flush=True)
        answer = " ".join(iter(map(str.strip, self.process.stdout).__next__, ""))
        if not answer.startswith("="):
            raise SystemExit(f"{question}: {answer}")
        return answer[1:]
