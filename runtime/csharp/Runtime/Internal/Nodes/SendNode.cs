namespace Switchpoint.Internal
{
    /// <summary>Sends an event to its own agent, or to every other member of the group, and succeeds.</summary>
    internal sealed class SendNode : Node
    {
        private readonly AgentEvent key;
        private readonly bool isToGroup;

        private SendNode(AgentEvent key, bool isToGroup) => (this.key, this.isToGroup) = (key, isToGroup);

        public static Node Compile(NodeContext context)
        {
            var key = OnNode.ReadEvent(context);
            var isToGroup = context.Fields.Choice("to", "self", "group") == "group";
            return key == null ? Failing : new SendNode(key, isToGroup);
        }

        public override Status Tick(AgentState state)
        {
            if (isToGroup) key.SendToOthers(state);
            else key.Send(state);
            return Status.Success;
        }
    }
}
