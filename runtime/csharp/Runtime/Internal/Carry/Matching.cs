using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// The one rule, for restoring and for swapping, of which node is the same as before. It goes by id, but by content
    /// where ids are loose. Nothing matches under a node that is not kept.
    /// </summary>
    internal sealed class Matching
    {
        private readonly Remembered former;
        private readonly Outline outline;
        private readonly ILookup<string?, (string Name, NodePrint Item)> byParent;
        private readonly OrderedMap<Match> byFormer = new();
        private readonly OrderedMap<Match> byPresent = new();

        public Matching(Remembered former, Outline outline)
        {
            (this.former, this.outline) = (former, outline);
            byParent = former.Nodes.Entries.ToLookup(entry => entry.Item.Parent);
            MatchUnder(null, "", outline.Nodes.Values.Take(1).ToList());
        }

        public bool IsKept(string instance) => byPresent[instance]?.IsKept == true;

        /// <summary>Null for a slot of a node that is new or changed.</summary>
        public string? FormerName(Slot slot)
        {
            if (outline.Find(slot.Owner) is not { } owner) return slot.Name;
            if (byPresent[slot.Owner!] is not { IsKept: true } match) return null;
            if (slot.ChildCounted is not { } counted) return match.Instance + slot.Name[slot.Owner!.Length..];
            return byPresent[owner.ChildInstance(counted)] is { } child ? $"{match.Instance}.child:{child.Id}" : null;
        }

        /// <summary>The node in the place of a former child of the slot's owner.</summary>
        public OutlinedNode? FormerChild(Slot slot, string id)
        {
            var owner = byPresent[slot.Owner!]!;
            return byFormer[OutlinedNode.ChildInstance(owner.Instance, owner.Id, id)]?.Node;
        }

        /// <summary>The number that stands for a former label, or -1.</summary>
        public int PlaceOf(Slot slot, string label)
        {
            if (label == "" && (slot.Kind == SlotKind.Node || slot.IsChildChoice)) return 0;
            if (slot.Labels == null) return byFormer[label] is { IsKept: true } match ? match.Node.Serial : -1;
            return Array.IndexOf(slot.Labels, slot.IsChildChoice ? FormerChild(slot, label)?.Traced.Id : label);
        }

        private static bool CanGoById(NodePrint former, OutlinedNode node) =>
            former.Loose != NodePrint.Filled && node.Print.Loose != NodePrint.Filled
            && (former.Loose == null || node.Print.Loose == null);

        private void MatchUnder(string? parent, string prefix, List<OutlinedNode> siblings)
        {
            if (!byParent.Contains(parent)) return;
            var byId = siblings.ToLookup(node => node.Traced.Id);
            var byMark = siblings
                .SelectMany(node => node.Marks, (node, mark) => (node, mark))
                .ToLookup(entry => entry.mark, entry => entry.node);
            var free = new HashSet<OutlinedNode>(siblings);
            foreach (var (instance, print) in byParent[parent])
            {
                var id = instance[Math.Min(prefix.Length, instance.Length)..];
                var node = byId[id].LastOrDefault();
                if (node == null || !(former.IsUnedited || CanGoById(print, node)))
                {
                    node = print.Marks?
                        .Select(mark => byMark[mark].LastOrDefault())
                        .FirstOrDefault(each => each != null && !CanGoById(print, each));
                }
                if (node == null || !free.Remove(node)) continue;
                var match = new Match(instance, id, node, print.Signature == node.Print.Signature);
                byFormer.Set(instance, match);
                byPresent.Set(node.Traced.Instance, match);
                if (match.IsKept)
                    MatchUnder(instance, node.Traced.Type == "subtree" ? instance + "/" : prefix, node.Children);
            }
        }

        /// <summary>A former node, and the one that stands in its place under the same parent.</summary>
        private sealed class Match
        {
            public Match(string instance, string id, OutlinedNode node, bool isKept) =>
                (Instance, Id, Node, IsKept) = (instance, id, node, isKept);

            public string Instance { get; }
            public string Id { get; }
            public OutlinedNode Node { get; }

            /// <summary>Whether its state still means the same.</summary>
            public bool IsKept { get; }
        }
    }
}
