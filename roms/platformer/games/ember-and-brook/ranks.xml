<?xml version="1.0" encoding="UTF-8"?>
<game>
  <!-- A puzzle's rank is 1 (C), with one more for every gem taken and one more for beating its par.
       Its points are 1,000 for B or 2,000 for A, and up to 999 for gems and speed. -->
  <counter name="rank"/>
  <counter name="points"/>
  <variable name="puzzle"/>
  <variable name="par" start="60"/>

  <!-- The score is the sum of each puzzle's best, so playing one again pays only for doing better. -->
  <counter name="best"/>
  <counter name="aces" keep="game"/>
  <counter name="best1" keep="game"/> <counter name="best2" keep="game"/> <counter name="best3" keep="game"/>
  <counter name="best4" keep="game"/> <counter name="best5" keep="game"/> <counter name="best6" keep="game"/>
  <counter name="best7" keep="game"/> <counter name="best8" keep="game"/> <counter name="best9" keep="game"/>
  <counter name="best10" keep="game"/> <counter name="best11" keep="game"/> <counter name="best12" keep="game"/>
  <counter name="best13" keep="game"/> <counter name="best14" keep="game"/> <counter name="best15" keep="game"/>
  <counter name="best16" keep="game"/> <counter name="best17" keep="game"/> <counter name="best18" keep="game"/>

  <show x="2" sheet="icons" frames="0" text="{collected(ruby)}/{collected(ruby) + count(ruby)}"/>
  <show x="48" sheet="icons" frames="1" text="{collected(sapphire)}/{collected(sapphire) + count(sapphire)}"/>
  <show x="96" sheet="icons" frames="2" text="{time}/{par(hearth)}"/>
  <show x="172" text="Esc: pause" text-fr="Échap:pause" when="not best"/>
  <show x="172" text="Best: C" text-fr="Record : C" when="best and best &lt; 1000"/>
  <show x="172" text="Best: B" text-fr="Record : B" when="best / 1000 = 1"/>
  <show x="172" text="Best: A" text-fr="Record : A" when="best >= 2000"/>
  <show x="266" sheet="icons" frames="3" text="{score}"/>

  <sheet name="medals" file="medals.png" size="24 28"/>
  <entity name="medal" ghost="true" layer="front">
    <anim name="a" when="rank = 3" sheet="medals" frames="0"/>
    <anim name="b" when="rank = 2" sheet="medals" frames="1"/>
    <anim sheet="medals" frames="2"/>
  </entity>

  <entity name="spring" ghost="true" layer="back" size="12 24">
    <anim name="open" when="touch(brook, spring)" sheet="doors" frames="4 5"/>
    <anim sheet="doors" frames="3"/>
  </entity>

  <!-- Ember's door is the judge too, and gives the hints. A level gives it the puzzle's number, and its par in seconds. -->
  <entity name="hearth" like="spring">
    <anim name="open" when="touch(ember, hearth)" sheet="doors" frames="1 2"/>
    <anim sheet="doors" frames="0"/>
    <on every="1" when="puzzle = 1 and (x(ember) &lt; 3 and y(ember) > 8 or x(brook) &lt; 3 and y(brook) > 8) and not mishap">
      <say text="Ember the fox runs with {ember-left} {ember-right} and jumps with {ember-jump}. Brook the axolotl runs with {brook-left} {brook-right} and jumps with {brook-jump}."
           text-fr="Ember la renarde court avec {ember-left} {ember-right} et saute avec {ember-jump}. Brook l'axolotl court avec {brook-left} {brook-right} et saute avec {brook-jump}."/>
    </on>
    <on every="1" when="mishap and count(player) = 2">
      <if when="mishap = 1"><say text="Water puts Ember out. Only Brook can wade." text-fr="L'eau éteint Ember. Seul Brook y patauge."/></if>
      <if when="mishap = 2"><say text="Lava boils Brook. Only Ember can wade." text-fr="La lave ébouillante Brook. Seule Ember y patauge."/></if>
      <if when="mishap = 3"><say text="Moonlight chills Ember, but not Brook." text-fr="La lune glace Ember, mais pas Brook."/></if>
      <if when="mishap = 4"><say text="Sunlight dries Brook, but not Ember." text-fr="Le soleil sèche Brook, mais pas Ember."/></if>
    </on>
    <on after="150" when="count(player) = 2"><set counter="mishap" to="0"/></on>
    <on every="1" when="time > par and (time - par - 1) % 60 &lt; 5 and not rank">
      <say text="No hurry: the clock only sets your rank. Stuck? Press {retry}, or pause and try again."
           text-fr="Rien ne presse : le temps ne compte que pour le rang. Coincés ? Touche {retry}, ou pause et Réessayer."/>
    </on>
    <on every="1" when="touch(ember, hearth) and touch(brook, spring)">
      <set counter="rank" to="1 + (count(gem) = 0) + (time &lt;= par)"/>
      <set counter="points" to="1000 * (rank - 1) + 400 * collected(gem) / (collected(gem) + count(gem))"/>
      <set counter="points" to="points + 599 * max(2 * par - time, 0) / (2 * par)"/>
    </on>
    <on every="1" when="age = 1 or rank">
      <if when="puzzle = 1"><set counter="best" to="best1"/><set counter="best1" to="max(best, points)"/></if>
      <if when="puzzle = 2"><set counter="best" to="best2"/><set counter="best2" to="max(best, points)"/></if>
      <if when="puzzle = 3"><set counter="best" to="best3"/><set counter="best3" to="max(best, points)"/></if>
      <if when="puzzle = 4"><set counter="best" to="best4"/><set counter="best4" to="max(best, points)"/></if>
      <if when="puzzle = 5"><set counter="best" to="best5"/><set counter="best5" to="max(best, points)"/></if>
      <if when="puzzle = 6"><set counter="best" to="best6"/><set counter="best6" to="max(best, points)"/></if>
      <if when="puzzle = 7"><set counter="best" to="best7"/><set counter="best7" to="max(best, points)"/></if>
      <if when="puzzle = 8"><set counter="best" to="best8"/><set counter="best8" to="max(best, points)"/></if>
      <if when="puzzle = 9"><set counter="best" to="best9"/><set counter="best9" to="max(best, points)"/></if>
      <if when="puzzle = 10"><set counter="best" to="best10"/><set counter="best10" to="max(best, points)"/></if>
      <if when="puzzle = 11"><set counter="best" to="best11"/><set counter="best11" to="max(best, points)"/></if>
      <if when="puzzle = 12"><set counter="best" to="best12"/><set counter="best12" to="max(best, points)"/></if>
      <if when="puzzle = 13"><set counter="best" to="best13"/><set counter="best13" to="max(best, points)"/></if>
      <if when="puzzle = 14"><set counter="best" to="best14"/><set counter="best14" to="max(best, points)"/></if>
      <if when="puzzle = 15"><set counter="best" to="best15"/><set counter="best15" to="max(best, points)"/></if>
      <if when="puzzle = 16"><set counter="best" to="best16"/><set counter="best16" to="max(best, points)"/></if>
      <if when="puzzle = 17"><set counter="best" to="best17"/><set counter="best17" to="max(best, points)"/></if>
      <if when="puzzle = 18"><set counter="best" to="best18"/><set counter="best18" to="max(best, points)"/></if>
    </on>
    <on every="1" when="rank">
      <set counter="score" to="score + max(points - best, 0)"/>
      <set counter="aces" to="aces + (rank = 3 and best &lt; 2000)"/>
      <set counter="best" to="max(best, points)"/>
      <spawn entity="medal" at="{(160 - view-x) * facing-x} {122 - view-y}"/>
      <if when="rank = 3"><say text="Rank A: every gem, and in good time!" text-fr="Rang A : toutes les gemmes, et dans les temps !"/></if>
      <if when="rank = 2 and count(gem)"><say text="Rank B: quick, but you left gems." text-fr="Rang B : rapide, mais il reste des gemmes."/></if>
      <if when="rank = 2 and not count(gem)"><say text="Rank B: every gem. Now beat the clock." text-fr="Rang B : toutes les gemmes. Plus vite, maintenant."/></if>
      <if when="rank = 1"><say text="Rank C: you are through. Gems and speed earn more." text-fr="Rang C : c'est passé. Gemmes et vitesse paient mieux."/></if>
    </on>
  </entity>
</game>
