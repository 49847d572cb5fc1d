kind: seeded
language: go
twin: go-gallery-thumb-ok
split: report
labelledBy: model
defects:
  - path: gallery/thumb.go
    lines: [8, 8]
    rubric: correctness
    summary: "The file name is built into a shell command, which allows command injection."
    keywords: ["injection", "shell"]
before:
  gallery/thumb.go: |
    package gallery

    import "os/exec"

    func Version() ([]byte, error) { return exec.Command("convert", "-version").Output() }
after:
  gallery/thumb.go: |
    package gallery

    import "os/exec"

    func Version() ([]byte, error) { return exec.Command("convert", "-version").Output() }

    func Thumb(name string) error {
    	return exec.Command("sh", "-c", "convert "+name+" -resize 200 thumb.png").Run()
    }
