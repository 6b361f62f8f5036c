using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>All that a snapshot says of a node.</summary>
    internal sealed class NodePrint
    {
        /// <summary>Loading has filled its id in.</summary>
        public const string Filled = "filled";

        /// <summary>The file's ids are as loading would give them, as in the export of a project without.</summary>
        public const string Numbered = "numbered";

        /// <summary>Its instance.</summary>
        public string? Parent { get; set; }

        /// <summary>Of all that decides what its state means. Its numbers and tests do not.</summary>
        public uint Signature { get; set; }

        /// <summary>Why its id may pass to another node in an edit, if it may.</summary>
        public string? Loose { get; set; }

        /// <summary>Only where its id is loose.</summary>
        public List<uint>? Marks { get; set; }
    }

    internal sealed class OutlinedNode
    {
        public OutlinedNode(PlacedNode placed, int serial, OutlinedNode? parent) =>
            (Traced, Compiled, Serial, Parent) = (placed.Traced, placed.Compiled, serial, parent);

        public TracedNode Traced { get; }
        public Node Compiled { get; }
        public int Serial { get; }
        public OutlinedNode? Parent { get; }
        public NodePrint Print { get; } = new();
        public List<OutlinedNode> Children { get; } = new();

        /// <summary>Fingerprints that tell it from its siblings without its id, the surest first.</summary>
        public List<uint> Marks { get; } = new();

        /// <summary>The one that it serves under a utility node.</summary>
        public Option? Option { get; set; }

        /// <summary>The name of the game's action, condition or custom node that it calls.</summary>
        public string? Callback => Traced.Type switch
        {
            "action" => Traced.Source["action"] as string,
            "condition" => Traced.Source["call"] as string,
            "custom" => Traced.Source["name"] as string,
            _ => null,
        };

        /// <summary>Names a child of a node that is no subtree.</summary>
        public static string ChildInstance(string instance, string id, string childId) =>
            instance[..^id.Length] + childId;

        public string ChildInstance(string childId) => ChildInstance(Traced.Instance, Traced.Id, childId);
    }
}
