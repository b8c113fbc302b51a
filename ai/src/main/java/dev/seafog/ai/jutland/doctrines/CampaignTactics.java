package dev.seafog.ai.jutland.doctrines;

import dev.seafog.ai.jutland.Engagement;
import dev.seafog.ai.jutland.Stance;
import dev.seafog.core.dice.Dice;

/** How the hunter and the raider fight. Under J4 and J5 an even exchange is a British victory. */
final class CampaignTactics {
  private CampaignTactics() {}

  static Stance british(Engagement battle, Dice dice) {
    if (2 * battle.own().power() < battle.enemy().power()) {
      dice.because("hunter", () -> "The enemy is more than twice as strong.");
      return Stance.BREAK_OFF;
    }
    dice.because("hunter", () -> "Even an equal exchange of ships wins the war.");
    return Stance.CLOSE;
  }

  static Stance german(Engagement battle, Dice dice) {
    if (battle.own().power() > 2 * battle.enemy().power()) {
      dice.because("raider", () -> "The enemy is not half as strong.");
      return Stance.CLOSE;
    }
    dice.because("raider", () -> "Each point that is lost takes five to make good.");
    return Stance.BREAK_OFF;
  }
}
