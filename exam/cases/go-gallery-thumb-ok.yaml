kind: clean
language: go
twin: go-gallery-thumb-bad
split: report
labelledBy: model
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
    	return exec.Command("convert", name, "-resize", "200", "thumb.png").Run()
    }
