"""Runs NumExpr on one thread for numexpr.lua, answering each line of standard input with a line.

column POSITION SIZE   followed by SIZE bytes of doubles, which become the variable vPOSITION
compile COUNT TEXT     compiles a formula over v1 to vCOUNT, and answers with its number
run NUMBER TIMES       answers with the processor time that it took, in seconds
result ROW             answers with that row of the last run, counting from 1
"""

import sys
import time

import numexpr
import numpy


class Server:
    def __init__(self):
        self.columns = {}
        self.formulas = []
        self.results = numpy.empty(0)

    def column(self, position, size):
        values = numpy.frombuffer(sys.stdin.buffer.read(int(size))).copy()
        self.columns[f"v{position}"] = values
        self.results = numpy.zeros_like(values)
        return len(values)

    def compile(self, count, text):
        signature = [(f"v{i + 1}", numpy.double) for i in range(int(count))]
        self.formulas.append(numexpr.NumExpr(text, signature))
        return len(self.formulas) - 1

    def run(self, number, times):
        # Calling the compiled object skips the look-ups that numexpr.evaluate makes each time.
        formula, results = self.formulas[int(number)], self.results
        columns = [self.columns[name] for name in formula.input_names]
        start = time.process_time()
        for _ in range(int(times)):
            formula(*columns, out=results, ex_uses_vml=False)
        return time.process_time() - start

    def result(self, row):
        return float(self.results[int(row) - 1])


def main():
    numexpr.set_num_threads(1)
    server = Server()
    for line in sys.stdin.buffer:
        command, *arguments = line.decode().strip().split(" ", 2)
        print(getattr(server, command)(*arguments), flush=True)


if __name__ == "__main__":
    main()
