using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Measures each tree as if its subtrees were expanded, without expanding them. A few lines of JSON can describe an
    /// enormous tree, so this comes before anything is compiled.
    /// </summary>
    internal sealed class TreeSizes
    {
        private const int MostNamedInALoop = 20;

        private readonly Dictionary<string, Outline> outlines = new();
        private TreeSize total;

        public TreeSizes(Declarations declared)
        {
            foreach (var (name, tree) in declared.Trees.Entries)
            {
                var outline = outlines[name] = new Outline(name, tree.Fields.Object("root"), declared);
                if (outline.Own.Excess == null && !Admit(name)) return;
            }
            foreach (var name in declared.Trees.Names)
            {
                if (outlines[name].Whole == null) MeasureFrom(outlines[name]);
            }
        }

        /// <summary>The trees that are past a limit, or run one that is. They are not compiled.</summary>
        public HashSet<string> Oversized { get; } = new();

        /// <summary>The subtree nodes that would have a tree run itself.</summary>
        public HashSet<JsonObject> Loops { get; } = new();

        public bool IsOverTotal { get; private set; }

        /// <summary>Counts a tree's own nodes towards the total, and says whether there is room for them.</summary>
        public bool Admit(string name)
        {
            if (IsOverTotal) return false;
            total.Add(outlines[name].Own);
            if (total.ExcessInAll is not { } excess) return true;
            outlines[name].Root.Report($"All the trees together may have {excess}.");
            IsOverTotal = true;
            return false;
        }

        /// <summary>With a stack of its own, since trees may run each other in a chain of any length.</summary>
        private void MeasureFrom(Outline first)
        {
            var open = new List<Outline> { first };
            first.PlaceAmongOpen = 0;
            while (open.Count > 0)
            {
                var top = open[^1];
                if (top.NextUse == top.Uses.Count)
                {
                    Sum(top);
                    open.RemoveAt(open.Count - 1);
                    continue;
                }
                var (node, tree, _) = top.Uses[top.NextUse++];
                var inner = outlines[tree];
                if (inner.Whole != null) continue;
                if (inner.PlaceAmongOpen is { } start)
                {
                    Loops.Add(node.Source);
                    node.Report(DescribeLoop(open, start), "tree");
                    continue;
                }
                inner.PlaceAmongOpen = open.Count;
                open.Add(inner);
            }
        }

        private static string DescribeLoop(List<Outline> open, int start)
        {
            var names = open.GetRange(start, Math.Min(open.Count - start, MostNamedInALoop))
                .ConvertAll(outline => outline.Name);
            if (open.Count > start + MostNamedInALoop) names.Add("\u2026");
            return $"A tree cannot run itself: {string.Join(" \u2192 ", names.Append(names[0]))}.";
        }

        /// <summary>Reports the subtree node that takes a tree past a limit, or its root if it is so by itself.</summary>
        private void Sum(Outline outline)
        {
            var (whole, culprit) = (outline.Own, outline.Root);
            outline.Whole = whole;
            foreach (var (node, tree, depth) in outline.Uses)
            {
                if (whole.Excess != null || Loops.Contains(node.Source)) continue;
                if (Oversized.Contains(tree))
                {
                    Oversized.Add(outline.Name);
                    return;
                }
                var inner = outlines[tree].Whole!.Value;
                whole.Add(inner);
                // The name of all that a subtree holds starts with the id of the node that runs it.
                whole.Letters += (inner.Nodes + inner.Parameters) * Json.AsText(node.Source["id"]).Length;
                whole.Levels = Math.Max(whole.Levels, depth + inner.Levels);
                culprit = node;
            }
            outline.Whole = whole;
            if (whole.Excess is not { } excess) return;
            Oversized.Add(outline.Name);
            culprit.Report($"With its subtrees, a tree may have {excess}.");
        }

        private sealed class Outline
        {
            public TreeSize Own;

            public Outline(string name, Reader root, Declarations declared)
            {
                (Name, Root) = (name, root);
                Visit(root, 1, declared);
            }

            public string Name { get; }
            public Reader Root { get; }
            public List<(Reader Node, string Tree, int Depth)> Uses { get; } = new();

            /// <summary>With its subtrees. Null until they are measured.</summary>
            public TreeSize? Whole { get; set; }

            public int? PlaceAmongOpen { get; set; }
            public int NextUse { get; set; }

            private void Visit(Reader fields, int depth, Declarations declared)
            {
                var node = fields.Source;
                if (!node.Has("type") || Disabled.IsLeftOut(node) || Own.Nodes > TreeSize.MaxNodes) return;
                Own.AddNode(node, declared);
                Own.Levels = Math.Max(Own.Levels, depth);
                if (node["type"] is "subtree" && node["tree"] is string tree && declared.Trees.Has(tree))
                    Uses.Add((fields, tree, depth));
                if (node["children"] is not List<object> children) return;
                var path = fields.Path.Field("children");
                var kept = Disabled.KeptChildren(node);
                for (var index = 0; index < children.Count; index++)
                {
                    if (children[index] is JsonObject child && kept.Contains(child))
                        Visit(new Reader(child, path.Item(index), fields.Log), depth + 1, declared);
                }
            }
        }
    }
}
