using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>One of the values of a running cleanup. A snapshot has it, as a patch may remove the node.</summary>
    internal sealed class PendingWrite
    {
        private readonly string key;
        private readonly object value;

        // By the names in those two, each key's value and the name of its slot, which a formula lacks.
        private readonly JsonObject uses;

        private PendingWrite(string state, string key, object value, JsonObject uses) =>
            (State, this.key, this.value, this.uses) = (state, key, value, uses);

        /// <summary>The cleanup's name in the snapshot's state.</summary>
        public string State { get; }

        /// <summary>In the order in which a halt would make them. Null if there are none.</summary>
        public static List<object>? Save(AgentState state, CompiledTree tree)
        {
            var writes = new List<object>();
            foreach (var cleanup in tree.Cleanups.Where(each => each.IsRunning(state)))
            {
                foreach (var (key, value) in cleanup.Source.Entries)
                {
                    var uses = new JsonObject();
                    foreach (var name in Tokenizer.NamesIn(value).Prepend(key))
                    {
                        if (cleanup.Keys[name] is not { } found) continue;
                        var saved = OfType(found.Definition.TypeName).Save(found.Read(state));
                        if (found.Slot != null) saved.Set("slot", found.Slot.Name);
                        uses.Set(name, saved);
                    }
                    var slot = cleanup.Slot.Name;
                    writes.Add(Json.ObjectOf(("state", slot), ("key", key), ("value", value), ("uses", uses)));
                }
            }
            return writes.Count > 0 ? writes : null;
        }

        public static List<PendingWrite> Open(object json) =>
            (json as List<object> ?? throw OpenedSnapshot.Wrong("cleanups", json)).ConvertAll(item =>
                item is JsonObject write && write["state"] is string state && write["key"] is string key
                && write["value"] is { } value && write["uses"] is JsonObject uses
                && uses.Values.All(use => use is JsonObject saved && DeclaredKey.IsSound(saved))
                    ? new PendingWrite(state, key, value, uses)
                    : throw OpenedSnapshot.Wrong("cleanups", json));

        public bool UsesSharedKey(Dictionary<string, Slot> carried) =>
            Json.ObjectsIn(uses).Any(saved => Survivor(saved, carried)?.Definition.IsShared == true);

        /// <summary>Does nothing if the key is gone, or the value can no longer be worked out.</summary>
        public void Make(Dictionary<string, Slot> carried, AgentState state, OrderedMap<object> actions)
        {
            var source = Json.ObjectOf(("values", Json.ObjectOf((key, value))));
            var fields = new Reader(source, JsonPath.Top, new ReadLog());
            // The agent's own layout is closed, so a formula that asks for a slot cannot have one.
            var layout = new Layout();
            var values = new Assignments(fields, new Scope(KeysOf(carried), layout, actions));
            if (fields.Log.Finish().Length + layout.Slots.Count == 0) values.Write(state);
        }

        private static DeclaredKey OfType(string type) => new(new KeyDefinition(type), host: null);

        private static Key? Survivor(JsonObject saved, Dictionary<string, Slot> carried) =>
            saved["slot"] is string slot ? carried.GetValueOrDefault(slot)?.Key : null;

        /// <summary>A key that did not survive reads as it was saved.</summary>
        private OrderedMap<Key> KeysOf(Dictionary<string, Slot> carried)
        {
            var keys = new OrderedMap<Key>();
            foreach (var (name, json) in uses.Entries)
            {
                var saved = (JsonObject)json;
                var former = OfType((string)saved["type"]!);
                var (held, loss) = former.Load(saved);
                if (Survivor(saved, carried) is { } found) keys.Set(name, found);
                else if (loss == null) keys.Set(name, new ComputedKey(former.Definition, _ => held!.Value));
            }
            return keys;
        }
    }
}
