using System;
using System.Collections.Generic;
using System.Linq;
using Switchpoint.Internal;

namespace Switchpoint
{
    /// <summary>
    /// The shared keys, events and claims of some agents, whatever their brains. It learns its keys from those that
    /// join, and keeps no list of them. Halt an agent when its NPC is removed, or it keeps the places that it holds.
    /// </summary>
    public sealed class Group
    {
        // Locked while it or "early" changes for a member, since a live link checks an edit on its own thread.
        private readonly OrderedMap<DeclaredKey> declared = new();
        private bool hasMembers;

        // What was set, and what was restored, for keys that no brain has declared yet.
        private readonly Dictionary<string, Value> early = new();
        private OrderedMap<JsonObject> unclaimed = new();

        internal GroupState State { get; } = new();

        /// <summary>A target gives its record if its list is shared, and else its id.</summary>
        public Value Get(string key)
        {
            if (early.TryGetValue(key, out var given)) return given;
            if (unclaimed[key] is { } saved) return JsonValues.FromJson(saved["value"]);
            var of = DefinitionOf(key).Of;
            var value = State.Values[key]!.Value;
            if (of == null || declared[of]?.Definition.Type != ValueKind.List) return value;
            var records = Get(of).List;
            var place = TargetKey.PlaceOf(value, records);
            return place < 0 ? Value.Unset : Value.FromRef(records[place]);
        }

        public T Get<T>(BlackboardKey<T> key) => key.Unwrap(Get(key.Name));

        /// <summary>Until an agent joins it takes any name, and the check is left to that agent's creation.</summary>
        /// <exception cref="ArgumentException">The key is unknown, or the value is of a wrong type.</exception>
        public void Set(string key, Value value)
        {
            if (!hasMembers)
            {
                unclaimed.Remove(key);
                early[key] = value;
                return;
            }
            var definition = DefinitionOf(key);
            definition.Check(key, value);
            State.Values[key]!.Write(definition.Stored(value));
        }

        public void Set<T>(BlackboardKey<T> key, T value) => Set(key.Name, key.Wrap(value));

        /// <summary>Sends an event to every member that has it.</summary>
        public void Send(string name)
        {
            if (State.Signals[name] is { } signal) signal.Sent++;
            else if (hasMembers) throw new ArgumentException(Wording.UnknownName("event", name, State.Signals.Names));
        }

        public void Send(EventKey key) => Send(key.Name);

        /// <summary>The shared keys as JSON. Each member's own snapshot holds its claims and events.</summary>
        public string Save()
        {
            var keys = new JsonObject();
            foreach (var (name, saved) in unclaimed.Entries) keys.Set(name, saved);
            foreach (var (name, value) in early) keys.Set(name, SaveEarly(name, value));
            foreach (var (name, shared) in State.Values.Entries) keys.Set(name, declared[name]!.Save(shared.Value));
            return GroupSnapshot.Write(keys);
        }

        /// <returns>What it could not bring back.</returns>
        /// <exception cref="SnapshotException">It is damaged. Nothing has changed.</exception>
        public IReadOnlyList<Loss> Restore(string snapshot)
        {
            var saved = GroupSnapshot.Open(snapshot ?? throw new ArgumentNullException(nameof(snapshot)));
            var losses = new List<Loss>();
            // A hook may throw, so nothing changes until all are loaded.
            var loaded = new List<(SharedValue, Value)>();
            foreach (var (name, shared) in State.Values.Entries)
            {
                var key = declared[name]!;
                var (value, loss) = saved[name] is { } json ? key.Load(json) : default;
                if (loss is { } kind) losses.Add(new Loss(kind, name));
                loaded.Add((shared, value ?? key.FirstValue));
            }
            foreach (var (shared, value) in loaded) shared.Value = value;
            lock (declared) early.Clear();
            unclaimed = new();
            foreach (var name in saved.Names.Where(name => !State.Values.Has(name))) unclaimed.Set(name, saved[name]!);
            State.Restores++;
            return losses;
        }

        /// <summary>
        /// Throws if a brain's shared keys clash with the group's. A swap from a former brain may change the type of a
        /// key that it shared, which then starts afresh.
        /// </summary>
        internal void Check(Declarations brain, Declarations? former = null)
        {
            if (ClashWith(brain, former) is { } clash) throw new ArgumentException(clash);
        }

        /// <summary>What <see cref="Check"/> would say. Any thread may ask.</summary>
        internal string? ClashWith(Declarations brain, Declarations? former = null)
        {
            lock (declared)
            {
                foreach (var (name, definition) in brain.SharedKeys.Entries)
                {
                    var isNew = former?.SharedKeys.Has(name) != true;
                    if (isNew && declared[name]?.ClashWith(name, definition) is { } clash) return clash;
                    if (early.TryGetValue(name, out var given) && definition.Mismatch(given) is { } wrong)
                        return $"The group's value for \"{name}\" {wrong}.";
                }
                return null;
            }
        }

        /// <summary>Follows <see cref="Check"/>.</summary>
        internal void Admit(Declarations brain)
        {
            lock (declared) Declare(brain);
        }

        private void Declare(Declarations brain)
        {
            hasMembers = true;
            foreach (var (name, definition) in brain.SharedKeys.Entries)
            {
                if (declared[name] is { } known && known.ClashWith(name, definition) == null) known.Join(definition);
                else
                {
                    State.Values.Remove(name);
                    declared.Set(name, new DeclaredKey(definition, brain.Host));
                }
                var given = unclaimed[name] is { } saved ? declared[name]!.Load(saved).Value : null;
                if (early.Remove(name, out var value)) given = value;
                if (given is { } first && !definition.IsEvent) State.ValueOf(name, definition.Stored(first));
                unclaimed.Remove(name);
            }
        }

        private static JsonObject SaveEarly(string name, Value value)
        {
            if (!SavedValues.IsPlain(value))
            {
                throw new InvalidOperationException(
                    $"\"{name}\" cannot be saved until an agent that shares it has joined.");
            }
            var type = value.Kind switch { ValueKind.Number => "number", ValueKind.Text => "string", _ => "boolean" };
            return new DeclaredKey(new KeyDefinition(type), host: null).Save(value);
        }

        private KeyDefinition DefinitionOf(string name)
        {
            var definition = declared[name]?.Definition
                ?? throw new ArgumentException(Wording.UnknownName("shared key", name, declared.Names));
            return definition.IsEvent ? throw new ArgumentException(definition.ReadOnlyMessage(name)) : definition;
        }
    }
}
