using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// A snapshot of version 1 says nothing of its brain but the names in it. So it is taken to be of this one, as far
    /// as its running nodes still hang together.
    /// </summary>
    internal static class Version1
    {
        public static void Complete(OpenedSnapshot snapshot, Brain brain, Outline outline)
        {
            var stored = snapshot.StoredState;
            var running = new HashSet<OutlinedNode>();
            foreach (var node in outline.Nodes.Values)
            {
                var isRunning = node.Parent == null
                    ? stored["root:running"] is 1.0
                    : running.Contains(node.Parent) && RunsChild(node.Parent, node.Traced, stored);
                if (isRunning) running.Add(node);
            }

            var unusable = new HashSet<string>();
            var isFamiliar = false;
            foreach (var slot in outline.Tree.Layout.Slots)
            {
                if (slot.Definition is { } key)
                {
                    snapshot.Types.Set(slot.Name, key.TypeName);
                    // Without hooks, it saved every ref as unset.
                    var mayBeLost = key.Type == ValueKind.Ref && snapshot.Keys[slot.Name] == Json.Null;
                    if (mayBeLost && brain.Declared.Host.DecodeRef == null) snapshot.LostRefs.Add(slot.Name);
                }
                else if (outline.Find(slot.Owner) is { } node)
                {
                    isFamiliar |= stored.Has(slot.Name);
                    // An id that loading filled in may have been another action's.
                    var isDoubtful = slot.Kind == SlotKind.Action && node.Print.Loose == NodePrint.Filled;
                    if (isDoubtful || (!running.Contains(node) && !OutlastsRun(slot, node.Traced)))
                        unusable.Add(slot.Name);
                }
            }

            snapshot.State = new OrderedMap<object>();
            foreach (var name in stored.Names.Except(unusable)) snapshot.State.Set(name, stored[name]!);
            (snapshot.IsUnedited, snapshot.HasEncodedRefs) = (true, true);
            snapshot.Nodes = outline.Nodes.Map((_, node) => node.Print);
            if (!isFamiliar) return;
            foreach (var name in outline.Callbacks) snapshot.Callbacks.Set(name, Array.Empty<string>());
        }

        private static bool RunsChild(OutlinedNode parent, TracedNode child, JsonObject state)
        {
            object? Saved(string name) => state[$"{parent.Traced.Instance}.{name}"];

            return parent.Traced.Type switch
            {
                "invert" or "succeed" or "fail" or "subtree" => true,
                "timeout" => Saved("since") != null,
                "parallel" or "custom" => Saved($"child:{child.Id}") is 1.0,
                "stateMachine" => Saved("answer") is 1.0
                    && Equals(Saved("state") ?? parent.Children[0].Traced.Source["case"], child.Source["case"]),
                _ => Equals(Saved("child"), child.Id),
            };
        }

        private static bool OutlastsRun(Slot slot, TracedNode node) =>
            slot.Name == $"{node.Instance}.readyAt"
            || (slot.Name == $"{node.Instance}.state" && node.Source["memory"] is true);
    }
}
