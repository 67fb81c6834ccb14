package play

// These give the values "scene" and "score" of each screen.

func (a *attempt) SceneName() string { return "play" }

func (a *attempt) Score() int { return a.run.Points() }
func (p *pause) Score() int   { return p.attempt.Score() }
func (v *victory) Score() int { return v.report.Score }
func (r *replay) Score() int  { return r.shown.Points() }
