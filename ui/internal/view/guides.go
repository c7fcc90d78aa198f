package view

// RoundGuide is how to play Rock-Paper-Scissors, for each view that is part of it.
const RoundGuide = "Pick a player, bid some of their points and throw a hand. " +
	"Rock beats scissors, scissors beats paper, paper beats rock. " +
	"A win adds the bid, a loss takes it, and a tie changes nothing.\n" +
	"The computer seals its move before you choose. " +
	"After the round, the command on the screen prints the same seal, which proves it."

// VersusGuide is how to play a match.
const VersusGuide = "Each seat takes a player, a guest or a computer opponent, and no points change hands. " +
	"In a best of 3, 5 or 7, ties are played again.\n" +
	"Two people share the keyboard: the first presses a letter, which is not shown, and hands over."

const wayBackIn = "A player below 100 points earns the score as points, up to 100."

// BoardGuide is how to play Quabble.
const BoardGuide = "Type words that the tiles can make. Each must use every quab: the tiles set apart on the left. " +
	"A blank (*) is any letter, for no points.\n" +
	"A word scores its tiles, and double if it uses all of a board with no blank. " +
	"Finding every word adds 2 for each. Rarer words score as extras, but you never need them.\n" +
	"Boards of the built-in tiles and words are ranked. " + wayBackIn

// RunGuide is how to play Dungeon.
const RunGuide = "Move @ with w, a, s and d. Take all the loot (L), then reach the exit (X). " +
	"The clock starts with your first step, and each loot adds 5 seconds.\n" +
	"Enemies (E) hide on the paths. One that you walk into holds you, and takes a health each second until you press space. " +
	"They are in the same places on every try.\n" +
	"An escape scores 10 a loot, 10 a health and 1 a second left. The first escape from a level pays. " + wayBackIn

// NoPoints tells a player who has lost everything how to get back in.
const NoPoints = "Earn points in Quabble or Dungeon."
