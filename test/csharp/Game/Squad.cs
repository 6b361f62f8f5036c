using System;
using System.IO;
using System.Linq;
using Switchpoint;
using Switchpoint.Generated;

/// <summary>Runs two grunts through their bindings. Snapshots are the group's, then the members'.</summary>
sealed class Squad
{
    private readonly Group group = new();
    private readonly Agent[] grunts;

    public Squad()
    {
        var brain = SquadBrain.Load(File.ReadAllText("squad.brain.json"));
        grunts = Array.ConvertAll(
            new[] { "A", "B" }, name => SquadBrain.CreateAgent(brain, new Grunt(name), group: group));
    }

    public void Fight()
    {
        var foe = new Record { ["id"] = 7 };
        foe.Set(SquadBrain.FoesFields.Health, 5);
        foreach (var grunt in grunts)
        {
            grunt.Set(SquadBrain.Keys.Foes, new[] { foe });
            grunt.Set(SquadBrain.Keys.Target, foe);
        }
        group.Set(SquadBrain.SharedKeys.Alarm, true);
        Tick();
        grunts[0].Send(SquadBrain.Keys.Hit);
        Tick();
        Console.WriteLine(group.Save());
        foreach (var grunt in grunts) Console.WriteLine(grunt.Save());
    }

    public void Resume(string[] snapshots)
    {
        var losses = group.Restore(snapshots[0])
            .Concat(grunts.SelectMany((grunt, at) => grunt.Restore(snapshots[at + 1])));
        foreach (var loss in losses) Console.WriteLine($"Lost {loss}");
        Tick();
    }

    private void Tick()
    {
        foreach (var grunt in grunts) grunt.Tick(1);
    }

    private sealed class Grunt : SquadBrain.INpc
    {
        private readonly string name;

        public Grunt(string name) => this.name = name;

        public Status TickStagger(CallbackContext context) =>
            Say($"staggers {context.Get(SquadBrain.Keys.Hit)}", Status.Success);

        public Status TickAttack(CallbackContext context) =>
            Say($"attacks {context.Get(SquadBrain.Keys.Target)["id"]}", Status.Running);

        public Status TickCircle(CallbackContext context) => Say("circles", Status.Running);

        private Status Say(string words, Status status)
        {
            Console.WriteLine($"{name} {words}");
            return status;
        }
    }
}
