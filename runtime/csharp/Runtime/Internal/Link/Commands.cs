using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>What the designer does to one agent: setting keys, sending events and holding it.</summary>
    internal sealed class Commands
    {
        private readonly Agent agent;
        private readonly RosterEntry entry;
        private readonly LiveLink link;
        private readonly OrderedMap<Pin> pins = new();

        public Commands(Agent agent, RosterEntry entry, LiveLink link) =>
            (this.agent, this.entry, this.link) = (agent, entry, link);

        /// <summary>The keys that the game sets.</summary>
        public HashSet<string> GameKeys { get; } = new();

        public static bool IsCommand(JsonObject message) => message["type"] switch
        {
            "set" or "release" => message["key"] is string,
            "send" => message["event"] is string,
            "hold" => message["isHeld"] is bool,
            _ => false,
        };

        /// <summary>Keeps the game's value until a pinned key is released. A wrong one is left to throw.</summary>
        public bool KeepsAside(Key key, string name, in Value value)
        {
            if (pins[name] is not { } pin || key.Definition.Mismatch(value) != null) return false;
            pin.Games = value;
            return true;
        }

        public void Follow(JsonObject command)
        {
            var key = command["key"] as string;
            if (command["type"] is "set") Attempt(() => Set(key!, command["value"]));
            else if (command["type"] is "release") Attempt(() => Release(key!));
            else if (command["type"] is "send") Attempt(() => agent.Send((string)command["event"]!));
            else Hold(command["isHeld"] is true);
        }

        /// <summary>The tree, a teammate or a restore may have written over them.</summary>
        public void WritePins()
        {
            if (pins.Count > 0) pins.Names.ToList().ForEach(WritePin);
        }

        public void Hold(bool isHeld)
        {
            if (isHeld == entry.IsHeld) return;
            ListHold(isHeld);
            link.Options.OnHold?.Invoke(agent.State.Self, isHeld);
        }

        public void EndAll()
        {
            foreach (var key in pins.Names.ToList()) Attempt(() => Release(key));
            Hold(false);
        }

        private static Value Decode(KeyDefinition key, object? sent) => sent switch
        {
            "NaN" when key.Type == ValueKind.Number => double.NaN,
            "Infinity" when key.Type == ValueKind.Number => double.PositiveInfinity,
            "-Infinity" when key.Type == ValueKind.Number => double.NegativeInfinity,
            _ => JsonValues.FromJson(sent),
        };

        private void Set(string name, object? sent)
        {
            var key = Key.Find(agent.Tree.Keys, name);
            if (key.Definition is { Type: ValueKind.Ref or ValueKind.List, Of: null })
                throw new ArgumentException($"\"{name}\" holds the game's own objects, so only the game can set it.");
            // A target's id, since its record may be off the list just now.
            var games = pins[name]?.Games ?? key.Storage.Read(agent.State);
            var editors = Decode(key.Definition, sent);
            Write(name, editors);
            if (!GameKeys.Contains(name)) return;
            pins.Set(name, new Pin { Editors = editors, Games = games });
            ListPins();
        }

        private void Release(string name)
        {
            if (pins[name] is not { } pin) return;
            Unpin(name);
            Write(name, pin.Games);
        }

        private void WritePin(string name)
        {
            if (!Attempt(() => Write(name, pins[name]!.Editors))) Unpin(name);
        }

        private void Write(string name, in Value value) =>
            Key.Find(agent.Tree.Keys, name).Set(agent.State, name, value);

        private void Unpin(string name)
        {
            pins.Remove(name);
            ListPins();
        }

        private void ListPins() => link.Roster.Change(() => entry.Pinned = pins.Names.ToArray());

        private void ListHold(bool isHeld) => link.Roster.Change(() => entry.IsHeld = isHeld);

        private bool Attempt(Action work)
        {
            try
            {
                work();
                return true;
            }
            catch (ArgumentException error)
            {
                link.Decline(error.Message);
                return false;
            }
        }

        private sealed class Pin
        {
            public Value Editors { get; set; }
            public Value Games { get; set; }
        }
    }
}
