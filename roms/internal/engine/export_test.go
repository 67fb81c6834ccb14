package engine

// The tests load their games, so they are outside the package. They need these of its insides.

const ClosingFrames = closingFrames

func Length(v Vec) int                        { return v.Length() }
func (p *Projector) Input() Input             { return p.input }
func (p Phase) InLevel() bool                 { return p.inLevel() }
func (w *World) View() Box                    { return w.view() }
func (w *World) InWall(e *Entity) bool        { return w.inWall(e) }
func (w *World) NearestImage(from, b Box) Box { return w.nearestImage(from, b) }
