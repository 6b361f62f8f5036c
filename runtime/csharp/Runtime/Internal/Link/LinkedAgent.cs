using System;
using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Has an agent take on the editor's brain and commands between its ticks, and reports those while it is watched.
    /// All of it runs on the game's thread.
    /// </summary>
    internal sealed class LinkedAgent
    {
        private readonly Agent agent;
        private readonly RosterEntry entry;
        private readonly LiveLink link;
        private readonly Commands commands;

        // By decision. It gives these while it is held.
        private readonly Dictionary<string, string?> choices = new();

        // The link's as of this agent's last tick.
        private Edit known;
        private int connections;
        private bool isBusy;
        private Tracer? gameTracer;

        // Only while it is watched.
        private TickReporter? reporter;

        public LinkedAgent(Agent agent, RosterEntry entry, LiveLink link)
        {
            (this.agent, this.entry, this.link, commands) = (agent, entry, link, new Commands(agent, entry, link));
            (known, connections) = (new Edit(agent.Brain, 0), link.Roster.Connections);
            SentPlaces.Names.Add(agent.State, entry.Name);
        }

        public void Set(Key key, string name, in Value value)
        {
            if (!commands.KeepsAside(key, name, value)) key.Set(agent.State, name, value);
            commands.GameKeys.Add(name);
        }

        public void Send(AgentEvent key, string name)
        {
            var tell = Senders.Listen(agent.State.Group, reporter?.Senders);
            key.Send(agent.State);
            tell?.Invoke(null);
            reporter?.Senders.Expect(name, null);
        }

        public Status Tick(double dt) =>
            MayRun() ? Reporting(dt, dt, (each, seconds) => each.TickDirectly(seconds)) : Status.Running;

        public string? Decide(string decision)
        {
            // A wrong name throws, held or not.
            agent.Brain.Decision(decision);
            if (MayRun()) choices[decision] = Reporting(0, decision, (each, name) => each.DecideDirectly(name));
            return choices.GetValueOrDefault(decision);
        }

        /// <summary>It leaves the editor's list until it ticks again.</summary>
        public void NoteHalt()
        {
            entry.IsListed = false;
            commands.Hold(false);
        }

        /// <summary>The game has swapped its brain. The editor's next edit takes over again.</summary>
        public void NoteSwap() => known = link.Edit;

        /// <summary>What the agent is to call, given the game's own tracer.</summary>
        public Tracer? TracerFor(Tracer? game)
        {
            gameTracer = game;
            if (reporter != null) reporter.Game = game;
            return reporter ?? game;
        }

        private TResult Reporting<TGiven, TResult>(double dt, TGiven given, Func<Agent, TGiven, TResult> work)
        {
            if (isBusy) return work(agent, given);
            isBusy = true;
            reporter?.Begin();
            var tell = Senders.Listen(agent.State.Group, reporter?.Senders);
            try
            {
                return work(agent, given);
            }
            finally
            {
                isBusy = false;
                tell?.Invoke(entry.Name);
                if (reporter?.End() is { } report && agent.Brain == known.Brain && link.HasRoomForTick)
                    Send(report, dt);
            }
        }

        private void Send(JsonObject report, double dt)
        {
            report.Set("type", "tick");
            report.Set("agent", (double)entry.Id);
            report.Set("revision", known.Revision);
            report.Set("time", agent.State.Now);
            report.Set("dt", dt);
            link.Send(report);
        }

        /// <summary>Catches up with the editor, and says whether that lets it go on.</summary>
        private bool MayRun()
        {
            if (isBusy) return true;
            link.TellStatus();
            if (link.Status != LinkStatus.Closed) link.Roster.NoteActive(entry);
            // First, so that no command is followed before an edit that came ahead of it.
            var (waiting, cameBy) = link.Roster.TakeCommands(entry);
            var (before, isWatched) = (known.Brain, link.Watched == entry.Id);
            known = link.Edit;
            if (known.Brain != before) TakeEdit();
            if (isWatched != (reporter != null)) FollowWatch(isWatched);
            if (connections != cameBy)
            {
                connections = cameBy;
                commands.EndAll();
            }
            waiting?.ForEach(commands.Follow);
            commands.WritePins();
            return !entry.IsHeld;
        }

        private void FollowWatch(bool isWatched)
        {
            reporter?.Senders.Retire();
            reporter = isWatched ? new TickReporter(agent, new Senders(agent, link, entry.Id)) : null;
            agent.Trace(gameTracer);
        }

        /// <summary>The link refuses a brain that clashes with a group, but cannot know of an idle one.</summary>
        private void TakeEdit()
        {
            var keys = agent.Tree.Keys;
            try
            {
                agent.SwapDirectly(known.Brain);
            }
            catch (ArgumentException error)
            {
                var warning = Protocol.ShortenedReason($"{entry.Name} keeps its last brain. {error.Message}");
                link.Send(Json.ObjectOf(("type", "loaded"), ("revision", known.Revision), ("warning", warning)));
                return;
            }
            StartingValues.Take(agent, keys, commands.GameKeys.Contains);
        }
    }
}
