using System;
using System.IO;
using Switchpoint;
using Switchpoint.Generated;
using Records = System.Collections.Generic.IReadOnlyList<Switchpoint.Record>;

/// <summary>Runs exported brains through their bindings, and prints what they do.</summary>
static class Examples
{
    public static void RunFighter()
    {
        var agent = FighterBrain.CreateAgent(FighterBrain.Load(File.ReadAllText("fighter.brain.json")), new Fighter());
        foreach (var health in new[] { 1, 0.45, 0.3, 0.1 })
        {
            agent.Set(FighterBrain.Keys.Health, health);
            agent.Tick(1.0 / 60);
        }
    }

    public static void RunGuard(string tree)
    {
        var agent = GuardBrain.CreateAgent(GuardBrain.Load(File.ReadAllText("guard.brain.json")), new Guard(), tree);
        var story = new[] { (0, 10, 100), (3, 5, 100), (4, 1, 100), (0, 10, 100), (0, 10, 20) };
        foreach (var (ticksSeen, distance, health) in story)
        {
            agent.Set(GuardBrain.Keys.SeesPlayer, ticksSeen > 0);
            agent.Set(GuardBrain.Keys.TicksSeen, ticksSeen);
            agent.Set(GuardBrain.Keys.Distance, distance);
            agent.Set(GuardBrain.Keys.Health, health);
            agent.Tick(0.1);
        }
        Console.WriteLine(agent.Save());
    }

    /// <summary>Prints each key's name as UTF-16 code units, then runs callbacks with every type of argument.</summary>
    public static void RunOddNames()
    {
        var agent = OddBrain.CreateAgent(OddBrain.Load(File.ReadAllText("odd.brain.json")), new Odd());
        foreach (var field in typeof(OddBrain.Keys).GetFields())
        {
            if (field.GetValue(null) is not BlackboardKey<double> key) continue;
            agent.Set(key, 1);
            Console.WriteLine(string.Join(",", Array.ConvertAll(key.Name.ToCharArray(), unit => (int)unit)));
        }
        agent.Tick(0);
        agent.Restore(agent.Save());
        agent.Tick(0);
    }

    private static Status Say(string words, Status status)
    {
        Console.WriteLine(words);
        return status;
    }

    private sealed class Fighter : FighterBrain.INpc
    {
        public Status TickAttack(CallbackContext context) => Say("attack", Status.Success);
        public Status TickTakeCover(CallbackContext context) => Say("takeCover", Status.Success);
        public Status TickHeal(CallbackContext context) => Say("heal", Status.Success);
        public Status TickPatrol(CallbackContext context) => Say("patrol", Status.Success);
    }

    private sealed class Guard : GuardBrain.INpc
    {
        public Status TickPatrol(CallbackContext context) => Say("patrol", Status.Running);
        public Status TickChase(CallbackContext context) => Say("chase", Status.Running);
        public Status TickAttack(CallbackContext context) => Say("attack", Status.Running);
        public Status TickSearch(CallbackContext context) => Say("search", Status.Running);
        public Status TickFlee(CallbackContext context) => Say("flee", Status.Running);
    }

    private sealed class Odd : OddBrain.INpc
    {
        public bool CheckCanGo(CallbackContext context, bool flag, string text) => flag && text == "go";

        public Status TickGo(CallbackContext context, double pace, Vector? place, object foe, Records list) =>
            Say($"go {pace} {place?.Y} {foe == null} {list.Count}", Status.Running);

        public void StartGo(CallbackContext context, double pace, Vector? place, object foe, Records list) =>
            Console.WriteLine("start");

        public void HaltGo(CallbackContext context, double pace, Vector? place, object foe, Records list) =>
            Console.WriteLine("halt");
    }
}
