package demo

import "github.com/vconsole/vconsole/cartridge/fixed"

const turn = int(fixed.Turn)

// sin returns radius times the sine of an angle, in whole pixels.
func sin(angle, radius int) int { return (fixed.Sin(fixed.Angle(angle)) * fixed.Num(radius)).Round() }

func cos(angle, radius int) int { return sin(angle+turn/4, radius) }
