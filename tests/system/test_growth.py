"""The readers' answers at sizes far past the usual. bench/ has their times."""

from synthetic import Script


def test_source_has_each_of_ten_thousand_programs(tmp_path):
    script, count = Script(), 10_000
    script.call("glCreateShader", "GL_VERTEX_SHADER", ret=1)
    script.call("glShaderSource", 1, 1, ["shared"])
    for number in range(count):
        shader, program = 2 + 2 * number, 3 + 2 * number
        script.call("glCreateShader", "GL_FRAGMENT_SHADER", ret=shader)
        script.call("glShaderSource", shader, 1, [f"own {number}"])
        script.call("glCreateProgram", ret=program)
        script.call("glAttachShader", program, 1)
        script.call("glAttachShader", program, shader)
        script.call("glLinkProgram", program)
    lines = script.write(tmp_path / "a.trace").dump("source").splitlines()
    assert lines.count("shared") == count
    assert [line for line in lines if line[:3] == "own"] == [f"own {n}" for n in range(count)]


def test_each_of_many_threads_keeps_its_name(tmp_path):
    script, count = Script(), 10_000
    for thread in range(count):
        script.note("thread", f"{thread}\t{100 + thread}\tworker{thread}")
        script.call("glFlush", thread=thread, gap=1000 * thread)
    rows = script.write(tmp_path / "a.trace").json("top", "--by", "thread", "--limit", "0")["rows"]
    assert {row["name"] for row in rows} == {f"thread {n} (worker{n})" for n in range(count)}
