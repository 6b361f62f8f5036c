using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Switchpoint.Internal
{
    /// <summary>What tells a tree's nodes from one another, and from those of an edited tree.</summary>
    internal sealed class Outline
    {
        private static readonly string[] Untold = { "id", "note", "script", "differs", "disabled", "children" };

        private static readonly string[] Tuned =
            NodeNumber.Fields.Concat(new[] { "within", "weight", "succeedOn", "failOn", "transitions" }).ToArray();

        private static readonly string[] Meaning = { "type", "case", "action", "decision", "tree", "bind", "name" };
        private static readonly Regex NumberedId = new(@"(?:\A|/)n([0-9]{1,9})\z");

        // Of a node's own fields: all, those that no designer tunes, and those that give its state a meaning.
        private readonly Dictionary<JsonObject, (uint Whole, uint Kind, uint Meaning)> contents = new();

        public Outline(CompiledTree tree, Declarations declared, HashSet<JsonObject> filled)
        {
            Tree = tree;
            var numbered = NumberedNodes(declared);
            foreach (var placed in tree.Nodes.Values)
            {
                var source = placed.Traced.Source;
                var node = new OutlinedNode(placed, Nodes.Count + 1, Find(placed.Traced.Parent?.Instance));
                // A subtree's nodes come up once for each use.
                if (!contents.ContainsKey(source)) contents[source] = ContentOf(source);
                node.Print.Parent = node.Parent?.Traced.Instance;
                node.Print.Loose = filled.Contains(source) ? NodePrint.Filled
                    : numbered.Contains(source) ? NodePrint.Numbered : null;
                if (node.Parent?.Traced is { Type: "utility" } utility)
                {
                    var decision = declared.Decisions[(string)utility.Source["decision"]!]!;
                    node.Option = decision.ById.GetValueOrDefault((string)source["case"]!);
                }
                node.Parent?.Children.Add(node);
                Nodes.Set(placed.Traced.Instance, node);
            }

            var whole = Finish(Nodes.Values.Take(1).ToList());
            var prints = Nodes.Values.Select(node => Fingerprint.OfList(node.Traced.Instance, node.Print.Signature));
            Revision = Fingerprint.OfList(whole, prints, tree.Layout.Slots.Select(ShapeOf));
        }

        public CompiledTree Tree { get; }

        /// <summary>By instance, parents first.</summary>
        public OrderedMap<OutlinedNode> Nodes { get; } = new();

        /// <summary>Changes with any edit to the nodes or the slots.</summary>
        public uint Revision { get; }

        public IEnumerable<string> Callbacks => Nodes.Values.Select(node => node.Callback).OfType<string>().Distinct();

        public OutlinedNode? Find(string? instance) => instance == null ? null : Nodes[instance];

        private static (uint, uint, uint) ContentOf(JsonObject node)
        {
            var (untuned, tuned) = (new JsonObject(), new JsonObject());
            foreach (var (name, json) in node.Entries.Where(field => !Untold.Contains(field.Name)))
                (Tuned.Contains(name) ? tuned : untuned).Set(name, json);
            var kind = Fingerprint.Of(untuned);
            // Stored snapshots hash the common fields first, whether or not a node has them.
            var meaning = node["type"] switch
            {
                "on" or "send" => Meaning.Append("event"),
                "claim" => Meaning.Append("per"),
                _ => Meaning,
            };
            return (Fingerprint.OfList(kind, tuned), kind, Fingerprint.Of(meaning.Select(name => node[name])));
        }

        /// <summary>
        /// Those whose ids count up in reading order, in the trees where all such ids do. An export leaves gaps for
        /// disabled nodes, and may put a library's name first, as in combat/n1.
        /// </summary>
        private static HashSet<JsonObject> NumberedNodes(Declarations declared)
        {
            var numbered = new HashSet<JsonObject>();
            foreach (var root in declared.Trees.Values.Select(tree => tree.Fields.Source["root"]).OfType<JsonObject>())
            {
                var nodes = Walk.NodesUnder(new[] { root }).FindAll(node => NumberedId.IsMatch((string)node["id"]!));
                var serials = nodes.ConvertAll(node =>
                    int.Parse(NumberedId.Match((string)node["id"]!).Groups[1].Value, CultureInfo.InvariantCulture));
                if (serials.Skip(1).Zip(serials, (next, last) => next > last).All(rises => rises))
                    numbered.UnionWith(nodes);
            }
            return numbered;
        }

        private static uint ShapeOf(Slot slot) =>
            Fingerprint.OfList(slot.Name, slot.Definition == null ? slot.Labels : ShapeOf(slot.Definition));

        private static object ShapeOf(KeyDefinition key)
        {
            if (key.Of != null) return new[] { key.TypeName, key.Of };
            var fields = key.Fields.Entries.Select(field => new[] { field.Name, ShapeOf(field.Item) });
            return new object?[] { key.TypeName, key.Texts, fields };
        }

        /// <summary>For each count of the first values, from none to all, a fingerprint of them.</summary>
        private static List<uint> ChainOf(IEnumerable<uint> values)
        {
            var chain = new List<uint> { 0 };
            foreach (var value in values) chain.Add(Fingerprint.OfList(chain[^1], value));
            return chain;
        }

        private object NameOf(OutlinedNode node) =>
            node.Print.Loose == NodePrint.Filled ? contents[node.Traced.Source].Kind : node.Traced.Id;

        /// <summary>Completes the prints of siblings and all under them. Gives each branch's fingerprint.</summary>
        private List<uint> Finish(List<OutlinedNode> siblings)
        {
            var branches = siblings.ConvertAll(node =>
                Fingerprint.OfList(contents[node.Traced.Source].Whole, Finish(node.Children)));
            var (fromFirst, fromLast) = (ChainOf(branches), ChainOf(Enumerable.Reverse(branches)));
            var byKind = siblings.ToLookup(node => contents[node.Traced.Source].Kind);
            var byBranch = branches.ToLookup(branch => branch);
            for (var place = 0; place < siblings.Count; place++)
            {
                var node = siblings[place];
                var (_, kind, meaning) = contents[node.Traced.Source];
                if (byBranch[branches[place]].Count() == 1) node.Marks.Add(branches[place]);
                if (byKind[kind].Count() == 1) node.Marks.Add(kind);
                // Between unchanged siblings it is the same node, edited. With no id at all, only tuned.
                var (before, after) = (fromFirst[place], fromLast[siblings.Count - place - 1]);
                node.Marks.Add(Fingerprint.OfList(before, after, kind));
                if (node.Print.Loose != NodePrint.Filled) node.Marks.Add(Fingerprint.OfList(before, after));
                if (node.Print.Loose != null) node.Print.Marks = node.Marks;
                // A custom node's scratch may hold its children's places.
                var steered = node.Children.Where(_ => node.Traced.Type == "custom").Select(NameOf);
                // A cleanup that no longer writes a key must end, or the key would stay as it is.
                var values = node.Traced.Type == "cleanup" ? node.Traced.Source["values"] as JsonObject : null;
                var written = values?.Names.OrderBy(name => name, StringComparer.Ordinal) ?? Enumerable.Empty<object>();
                var details = steered.Concat(written);
                // A subtree that no longer remembers must lose what its parameters held.
                if (node.Traced.Type == "subtree" && node.Traced.Source["memory"] is true)
                    details = details.Append("memory");
                node.Print.Signature = Fingerprint.OfList(meaning, node.Option?.ListName, details);
            }
            return branches;
        }
    }
}
