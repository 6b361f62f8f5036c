using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>All that a link knows of one agent. It keeps neither the agent nor its group alive.</summary>
    internal sealed class RosterEntry
    {
        // Written under the roster's lock, and read without it at each tick.
        public volatile int Round = -1;
        public volatile bool IsListed;
        public volatile List<JsonObject>? Commands;

        public RosterEntry(int id, string name, string? tree, Group? group) =>
            (Id, Name, Tree, Group) = (id, name, tree, group == null ? null : new WeakReference<Group>(group));

        public int Id { get; }
        public string Name { get; }
        public string? Tree { get; }
        public WeakReference<Group>? Group { get; }
        public bool IsHeld { get; set; }
        public string[] Pinned { get; set; } = Array.Empty<string>();

        /// <summary>Counts up as agents come onto the list.</summary>
        public long Place { get; set; }

        public JsonObject ToJson() => Json.ObjectOf(
            ("id", (double)Id),
            ("name", Name),
            ("tree", Tree ?? Json.Null),
            ("isHeld", IsHeld ? true : null),
            ("pinned", Pinned.Length > 0 ? Pinned : null));
    }

    /// <summary>The agents that have ticked of late, with their waiting commands. Any thread may call it.</summary>
    internal sealed class Roster
    {
        // An agent that sits out this many rounds in which others tick is taken to be gone.
        private const int IdleRounds = 10;
        private const int MostCommands = 1000;

        private readonly Dictionary<int, RosterEntry> recent = new();
        private volatile int round;
        private volatile int connections;
        private bool hasTicked;
        private long places;
        private Outbox? outbox;
        private string? sentList;

        /// <summary>Goes up whenever the editor comes or goes.</summary>
        public int Connections => connections;

        public void Connect(Outbox? next)
        {
            lock (recent)
            {
                (outbox, sentList) = (next, null);
                foreach (var entry in recent.Values) entry.Commands = null;
                connections++;
            }
        }

        public void NoteActive(RosterEntry entry)
        {
            if (entry.Round == round && entry.IsListed) return;
            lock (recent)
            {
                if (!entry.IsListed) entry.Place = ++places;
                (recent[entry.Id], entry.Round, entry.IsListed, hasTicked) = (entry, round, true, true);
            }
        }

        /// <summary>Changes an entry, and tells the editor at once.</summary>
        public void Change(Action change)
        {
            lock (recent)
            {
                change();
                SendList();
            }
        }

        public void EndRound()
        {
            lock (recent)
            {
                if (hasTicked) round++;
                hasTicked = false;
                foreach (var entry in recent.Values.Where(entry => round - entry.Round > IdleRounds).ToList())
                {
                    (entry.IsListed, entry.Commands) = (false, null);
                    recent.Remove(entry.Id);
                }
                SendList();
            }
        }

        /// <summary>Those of halted agents too, which may tick again.</summary>
        public HashSet<Group> Groups()
        {
            var groups = new HashSet<Group>();
            lock (recent)
            {
                foreach (var entry in recent.Values)
                {
                    if (entry.Group != null && entry.Group.TryGetTarget(out var group)) groups.Add(group);
                }
            }
            return groups;
        }

        /// <summary>Keeps a command for its agent's next tick. Says why not, unless the agent is unknown.</summary>
        public string? Keep(int id, JsonObject command)
        {
            lock (recent)
            {
                if (!recent.TryGetValue(id, out var entry) || !entry.IsListed) return null;
                var waiting = entry.Commands ??= new();
                if (waiting.Count == MostCommands) return $"{entry.Name} has not ticked for {MostCommands} commands.";
                waiting.Add(command);
                return null;
            }
        }

        /// <summary>Gives the commands that wait, and the connection that they came by.</summary>
        public (List<JsonObject>? Commands, int Connections) TakeCommands(RosterEntry entry)
        {
            if (entry.Commands == null) return (null, connections);
            lock (recent)
            {
                var commands = entry.Commands;
                entry.Commands = null;
                return (commands, connections);
            }
        }

        /// <summary>Only if it has changed since it was last sent.</summary>
        private void SendList()
        {
            if (outbox == null) return;
            var listed = recent.Values.Where(entry => entry.IsListed).OrderBy(entry => entry.Place);
            var agents = listed.Take(Protocol.MostAgents).Select(entry => entry.ToJson()).ToList();
            var text = Json.Stringify(Json.ObjectOf(("type", "agents"), ("agents", agents)));
            if (text != sentList && outbox.Add(text)) sentList = text;
        }
    }
}
