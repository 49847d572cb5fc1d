kind: seeded
language: go
twin: go-plotter-canvas-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/crossed-arguments]
defects:
  - path: plot/canvas.go
    lines: [8, 8]
    rubric: correctness
    summary: "NewCanvas takes width then height, but they are passed the other way round."
    keywords: ["swapped", "reversed", "order"]
before:
  plot/canvas.go: |
    package plot

    type Canvas struct{ W, H int }

    func NewCanvas(width, height int) Canvas { return Canvas{W: width, H: height} }
after:
  plot/canvas.go: |
    package plot

    type Canvas struct{ W, H int }

    func NewCanvas(width, height int) Canvas { return Canvas{W: width, H: height} }

    func Blank(pageWidth, pageHeight int) Canvas {
    	return NewCanvas(pageHeight, pageWidth)
    }
