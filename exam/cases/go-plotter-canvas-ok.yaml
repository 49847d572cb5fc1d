kind: clean
language: go
twin: go-plotter-canvas-bad
split: report
labelledBy: model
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
    	return NewCanvas(pageWidth, pageHeight)
    }
